// The models of one run after another, in a realm that runs no firmware.
import { loadFactory, useGlobals } from "../runtime.js";
import { Model } from "./model.js";
import { ModelMeter } from "./model-meter.js";
import type { CallModel, ModelCall, ModelStart } from "./protocol.js";

/** `beat` is the host's heartbeat, which also tells it where to blame a model that it must kill. */
export function serveModels(beat: (point: number) => void): CallModel {
  const models = new Map<number, Model>();
  let running: Model | undefined;
  let published = -1;

  // A call out of the sandbox is slow, and most calls start where the last did.
  const publish = (point: number, isHeartbeat: boolean): void => {
    if (isHeartbeat || point !== published) beat(point);
    published = point;
  };
  const start = (device: number, event: ModelStart): void => {
    if (event.isFirst) models.clear();
    useGlobals({ log: (text) => running?.log(text), random: () => running?.random.next() ?? 0 });
    const meter = new ModelMeter(device, publish);
    // Each device runs the top level again, so two with the same model share no variable.
    models.set(device, new Model(event, meter, () => loadFactory(event.code)(meter)));
  };

  return (callJson) => {
    const call: ModelCall = JSON.parse(callJson);
    if (call.event.kind === "start") start(call.device, call.event);
    running = models.get(call.device);
    return JSON.stringify(running?.answer(call));
  };
}
