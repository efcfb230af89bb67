// A small electric water boiler, such as the one under a kitchen tap. This is not firmware: it is
// the model of a custom device, and runs beside the chip.
//
// Three things store heat: the element, the water, and the thermometer in its pocket. Heat flows
// between them in proportion to their difference in temperature. So the water goes on warming after
// the element is switched off, and the thermometer is always a little late.
// Left out: layers in the water, which is taken to be well mixed, and the water that boils away.
import type { Part } from "irqlab";

const STEP_MS = 100;

const ROOM_CELSIUS = 20;
const MAINS_CELSIUS = 15;
const BOILING_CELSIUS = 100;

const WATER_JOULES_PER_KG_DEGREE = 4186;
/** About 300 g of steel. */
const ELEMENT_JOULES_PER_DEGREE = 150;
const ELEMENT_TO_WATER_WATTS_PER_DEGREE = 50;
const WATER_TO_ROOM_WATTS_PER_DEGREE = 2;
const THERMOMETER_LAG_SECONDS = 2;
/** One litre a minute. Cold water comes in as hot water leaves. */
const TAP_KG_PER_SECOND = 1 / 60;

export default function boiler(
  part: Part,
  { watts, litres }: { watts: number; litres: number },
): void {
  const heater = part.input("heater");
  const heaterDuty = heater.dutyMeter();
  const sensor = part.analog("sensor");
  const waterJoulesPerDegree = litres * WATER_JOULES_PER_KG_DEGREE;

  let element = ROOM_CELSIUS;
  let water = ROOM_CELSIUS;
  let thermometer = ROOM_CELSIUS;
  let tapIsOpen = false;

  const publish = (): void => {
    sensor.write(0.5 + thermometer / 100); // As a TMP36: 0.5 V at 0 °C, and 10 mV a degree.
    part.show("celsius", water);
    part.show("sensor", thermometer);
  };

  part.every(STEP_MS, () => {
    const seconds = STEP_MS / 1000;
    // Each of these is a flow of heat, in watts.
    const electric = watts * heaterDuty();
    const toWater = ELEMENT_TO_WATER_WATTS_PER_DEGREE * (element - water);
    const toRoom = WATER_TO_ROOM_WATTS_PER_DEGREE * (water - ROOM_CELSIUS);
    const toTap = tapIsOpen
      ? TAP_KG_PER_SECOND * WATER_JOULES_PER_KG_DEGREE * (water - MAINS_CELSIUS)
      : 0;

    element += ((electric - toWater) * seconds) / ELEMENT_JOULES_PER_DEGREE;
    thermometer += ((water - thermometer) * seconds) / THERMOMETER_LAG_SECONDS;
    water += ((toWater - toRoom - toTap) * seconds) / waterJoulesPerDegree;
    water = Math.min(water, BOILING_CELSIUS); // Any more heat only makes steam.
    publish();
  });

  heater.onChange((level) => part.setActive(level === 1));
  part.onStep({
    press() {
      tapIsOpen = true;
    },
    release() {
      tapIsOpen = false;
    },
  });
  publish();
}
