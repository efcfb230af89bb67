import type { StepResult } from "../../engine/exercise/log.js";
import { type Answers, askedCells, isBlank } from "../answers.js";
import { earns, markOf, type RowMark, wrongMark } from "../marks.js";
import { eventReader } from "../read-events.js";
import { lineReader } from "../read-line.js";
import type { Sheet, SheetRow } from "../sheet.js";
import { diagnoseDirect, diagnoseStep } from "./diagnose-step.js";
import {
  EMPTY_QUEUE,
  type QueueRules,
  type QueueState,
  sorted,
  stateOf,
  type Worked,
  withState,
  workStep,
} from "./paper-queue.js";
import { differences, readStepAnswer, type StepAnswer } from "./step-answer.js";

export function markSteps(sheet: Sheet, key: StepResult[], answers: Answers): RowMark[] {
  const readEvents = eventReader(sheet);
  const readLine = lineReader(sheet);
  const { queue, handlers } = sheet.rules;
  const marks: RowMark[] = [];
  let truth = EMPTY_QUEUE;
  let own = EMPTY_QUEUE;

  for (const [index, row] of sheet.rows.entries()) {
    const cells = askedCells(answers, row);
    const answer = readStepAnswer(cells, readEvents, readLine);
    const right = key[index] as StepResult;
    const wrong = differences(answer, right, row.asks);
    let mark = markOf(row.id, isBlank(answers, row) ? "blank" : "right");
    const isWrong = mark.verdict === "right" && wrong.length > 0;
    if (queue === "direct") {
      marks.push(isWrong ? wrongMark(row.id, wrong, diagnoseDirect(answer, right, cells)) : mark);
      continue;
    }
    const rules = { queue, handlers };
    const worked = nearestWork(rules, own, row, answer);
    if (isWrong) {
      const ownWrong = differences(answer, worked.result, row.asks);
      // Or a dash in every row would earn each step that handles an event.
      const isIdle = !row.event && !worked.result.handled && !earns(marks.at(-1));
      if (ownWrong.length === 0 && !isIdle) mark = markOf(row.id, "follows");
      else {
        const [before, expected] = isIdle ? [truth, right] : [own, worked.result];
        const columns = isIdle ? wrong : ownWrong;
        const step = { rules, before, row, cells, answer, expected, wrong: columns };
        mark = wrongMark(row.id, columns, diagnoseStep(step));
      }
    }
    marks.push(mark);
    truth = sorted(queue, workStep(rules, truth, row.event).state);
    // With no queue of the student's own to go on from, the next row has only the key.
    const isUnknown =
      mark.verdict === "blank" ||
      answer.unreadable.some(([column]) => column === "queue") ||
      (mark.verdict === "wrong" && cells.queue === "");
    own = isUnknown || mark.verdict === "right" ? truth : stateOf(answer.queue, worked.state, own);
  }
  return marks;
}

/** A student may keep the order of their last row, or put it right. This is the nearer of those. */
function nearestWork(
  rules: QueueRules,
  before: QueueState,
  row: SheetRow,
  answer: StepAnswer,
): Worked {
  const inOrder = (state: QueueState): QueueState => sorted(rules.queue, state);
  const kept = workStep(rules, before, row.event);
  const corrected = [kept, workStep(rules, inOrder(before), row.event)].map((each) =>
    withState(each, inOrder),
  );
  // Under a quota, a new event's place depends on all the others, so no order can be kept.
  const ways = rules.queue.maxUrgentInARow ? corrected : [kept, ...corrected];
  const faults = ({ result }: Worked): number => differences(answer, result, row.asks).length;
  return ways.reduce((best, each) => (faults(each) < faults(best) ? each : best));
}
