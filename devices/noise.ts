import { Random } from "../hal/mcu/random.js";
import type { Board } from "./device.js";

/**
 * Gaussian noise on a measurement. It depends on the time alone, and not on how often it is read,
 * so every firmware meets the same.
 */
export function createNoise({ clock, random }: Board, deviation: number): () => number {
  if (deviation === 0) return () => 0;
  const seed = random.next();
  return () => deviation * new Random(seed, String(clock.now)).normal();
}
