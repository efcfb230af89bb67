// Finds devices that cannot share a pin: those that would short each other on a real board.
import type { DeviceConfig, Role } from "../../devices/device.js";
import { leadsOf } from "../../devices/terminals.js";
import { kindOf } from "./device.js";
import { quote, readEach, refuse } from "./mistake.js";

interface Connection {
  device: string;
  key: string;
  pin: string;
  role: Role;
  /** Where a terminal that switches takes the pin: to ground, unless its device has `to: vcc`. */
  rail: "ground" | "vcc";
}

/** The chip's one serial input, which a sender drives without naming it. */
const RX = "RX";

export function checkWiring(devices: Record<string, DeviceConfig>): void {
  const made: Connection[] = [];
  readEach(Object.entries(devices), (config, device) => {
    for (const connection of connectionsOf(device, config)) {
      for (const earlier of made) {
        if (earlier.pin === connection.pin) checkPair(earlier, connection);
      }
      made.push(connection);
    }
  });
}

function connectionsOf(device: string, config: DeviceConfig): Connection[] {
  const kind = kindOf(config);
  const rail = config.to === "vcc" ? "vcc" : "ground";
  const connections = leadsOf(kind, config).map((lead): Connection => ({ device, ...lead, rail }));
  if (kind.accepts.send) connections.push({ device, key: "type", pin: RX, role: "drives", rail });
  return connections;
}

function checkPair(first: Connection, second: Connection): void {
  const { pin } = second;
  const [a, b] = [quote(first.device), quote(second.device)];
  const clash = (cause: string, remedy = "Move one of them to a free pin."): never =>
    refuse(cause, remedy, [second.key]);

  if (first.device === second.device) {
    if (first.key === second.key) clash(`${a} has ${pin} twice in "${first.key}".`);
    clash(`${a} has both "${first.key}" and "${second.key}" on ${pin}.`);
  }
  if (first.role === "listens" || second.role === "listens") return;
  if (pin === RX) {
    clash(
      `${a} and ${b} both send to the chip's one serial input, and would garble each other.`,
      "Keep one sender, and send every message from it.",
    );
  }
  if (first.role === "analog") clash(`${a} and ${b} both put a voltage on ${pin}.`);
  if (first.role === "drives" && second.role === "drives") {
    clash(`${a} and ${b} both drive ${pin}: two outputs fight when one is high and one is low.`);
  }
  if (first.role !== second.role) {
    const [driver, contact] = first.role === "drives" ? [first, second] : [second, first];
    clash(
      `${quote(driver.device)} drives ${pin} at all times, so the two outputs fight when ` +
        `${quote(contact.device)} ties it to ${contact.rail}.`,
    );
  }
  if (first.rail !== second.rail) {
    clash(
      `${a} ties ${pin} to ${first.rail} and ${b} ties it to ${second.rail}: ` +
        "together they fight, and short the supply.",
      "Wire both to the same side, or move one of them to a free pin.",
    );
  }
}
