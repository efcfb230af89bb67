import type { Pwm } from "../hal.js";
import { refuse } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import type { Waveform } from "./pwm-channel.js";

/** The chip's side of a digital pin. */
interface Port {
  writePwm(waveform: Waveform): void;
  stopPwm(): void;
}

const DEFAULT_HZ = 1000;
/** The timer's counter has 31 bits. */
const LONGEST_PERIOD = 2 ** 31 - 1;

/** `port` pays for the call, and checks the pin. A reset reaches the channels through their ports. */
export function createPwm(cpu: Cpu, port: (argument: string, pin: string) => Port): Pwm {
  const clockHz = cpu.clock.cyclesPerMs * 1000;
  const leastHz = Math.ceil((1000 * clockHz) / LONGEST_PERIOD) / 1000;
  const mostHz = Math.round(clockHz) / 2;
  return {
    write(pin, duty, hz = DEFAULT_HZ) {
      const target = port("hal.pwm.write: pin", pin);
      if (typeof duty !== "number" || !(duty >= 0 && duty <= 1)) {
        refuse(cpu, "hal.pwm.write: duty", "a number from 0 to 1", duty);
      }
      if (typeof hz !== "number" || !(hz >= leastHz && hz <= mostHz)) {
        refuse(cpu, "hal.pwm.write: hz", `a number from ${leastHz} to ${mostHz}`, hz);
      }
      const period = Math.round(clockHz / hz);
      target.writePwm({ high: Math.round(duty * period), period });
      cpu.checkInterrupts();
    },
    stop(pin) {
      port("hal.pwm.stop: pin", pin).stopPwm();
      cpu.checkInterrupts();
    },
  };
}
