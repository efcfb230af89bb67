/** A part of the chip: what firmware sees of it, and what a reset does to it. */
export interface Peripheral<Face> {
  readonly hal: Face;
  reset(): void;
}
