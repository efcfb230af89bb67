import { strToU8, zipSync } from "fflate";

export function zip(files) {
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])),
  );
}

export const RUBRIC = `title: { en: Doorbell, es: Timbre }
seeds: 2
scenario:
  duration: 100ms
  devices:
    bell: { type: pulse, pin: D2 }
    lamp: { type: led, pin: D9 }
  timeline: [{ at: 20ms, pulse: bell }]
  probes: { ring: { from: bell, to: lamp } }
scenarios:
  - title: { en: It answers, es: Responde }
    weight: 3
    expect: { probes.ring.responseMs.max: { max: 1ms } }
  - title: It is guarded
    hint: Start the watchdog.
    expect: { watchdog.armedFraction: { min: 0.9 }, watchdog.feedsFromIsr: 0 }
`;
