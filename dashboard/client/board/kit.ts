// The pictures and the font that only some boards need. They are fetched when one is first drawn.
import "@wokwi/elements/dist/esm/hc-sr04-element.js";
import "@wokwi/elements/dist/esm/ky-040-element.js";
import "@wokwi/elements/dist/esm/potentiometer-element.js";
import "@wokwi/elements/dist/esm/servo-element.js";
import "@wokwi/elements/dist/esm/slide-switch-element.js";

export { fontA00 } from "@wokwi/elements/dist/esm/lcd1602-font-a00.js";
