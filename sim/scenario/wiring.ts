// Finds devices that cannot share a pin: those that would short each other on a real board.

import type { DeviceConfig, Role } from "../../devices/device.js";
import { leadsOf } from "../../devices/terminals.js";
import { type Message, message, type Value } from "../messages/message.js";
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

const railName = (rail: Connection["rail"]): Value =>
  rail === "ground" ? message("devices.ground") : rail;

function checkPair(first: Connection, second: Connection): void {
  const { pin } = second;
  const [a, b] = [quote(first.device), quote(second.device)];
  const clash = (cause: Message, remedy = message("devices.moveOne")): never =>
    refuse(cause, remedy, [second.key]);

  if (first.device === second.device) {
    if (first.key === second.key)
      clash(message("devices.pinTwiceInList", { a, pin, key: first.key }));
    clash(message("devices.onePinTwice", { device: a, key: first.key, otherKey: second.key, pin }));
  }
  if ((first.role === "analog") !== (second.role === "analog")) {
    clash(message("devices.voltageAndLevel", { a, b, pin }));
  }
  if (first.role === "listens" || second.role === "listens") return;
  if (pin === RX) {
    clash(message("devices.twoSenders", { a, b }), message("devices.twoSendersRemedy"));
  }
  if (first.role === "analog") clash(message("devices.twoVoltages", { a, b, pin }));
  if (first.role === "drives" && second.role === "drives") {
    clash(message("devices.twoDrivers", { a, b, pin }));
  }
  if (first.role !== second.role) {
    const [driver, contact] = first.role === "drives" ? [first, second] : [second, first];
    clash(
      message("devices.driverAndSwitch", {
        driver: quote(driver.device),
        pin,
        contact: quote(contact.device),
        rail: railName(contact.rail),
      }),
    );
  }
  if (first.rail !== second.rail) {
    clash(
      message("devices.bothRails", {
        first: a,
        pin,
        firstRail: railName(first.rail),
        second: b,
        secondRail: railName(second.rail),
      }),
      message("devices.bothRailsRemedy"),
    );
  }
}
