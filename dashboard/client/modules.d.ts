declare module "*.css";

// scripts/client.mjs makes this as it builds the page.

declare module "derived:hal" {
  export interface HalMember {
    name: string;
    /** What follows the name: "(pin: Pin): Level". */
    signature: string;
    doc: string;
    /** A property's type, or null for a method. */
    type: string | null;
    /** For each parameter, the strings that it takes, if it takes only certain ones. */
    choices: string[][];
  }
  /** By the name of the interface. */
  const outline: Record<string, HalMember[]>;
  export default outline;
}
