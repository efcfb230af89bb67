import { onV8 } from "../skipping/both-ways.js";

/** Gives a live run those commands, as `[name, given]`, and returns its answers. */
export async function liveAnswers(job, commands) {
  const answers = [];
  const waiting = [...commands, ["end"]];
  let sent = 0;
  const poll = () => {
    if (answers.length < sent) return "";
    const [name, given] = waiting[sent++];
    return JSON.stringify({ name, given });
  };
  await onV8({ kind: "live", ...job }, (json) => answers.push(JSON.parse(json)), poll);
  return answers;
}
