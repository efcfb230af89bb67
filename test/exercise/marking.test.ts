import { describe, expect, test } from "vitest";
import { word } from "../../sim/messages/message.js";
import { readContents } from "../../sim/scenario/format.js";
import { answerKey, storedAnswers, writeCells } from "../../sim/sheet/answers.js";
import { keyOf } from "../../sim/sheet/key.js";
import { keyCells } from "../../sim/sheet/key-cells.js";
import { markSheet } from "../../sim/sheet/mark.js";
import { orderRulesOf } from "../../sim/sheet/order-rules.js";
import { sheetHtml } from "../../sim/sheet/paper.js";
import { reasonText } from "../../sim/sheet/reason-words.js";
import { sheetOf } from "../../sim/sheet/sheet.js";
import { sameAnswersWarning } from "../../sim/sheet/variety.js";
import { allowedOutcomes } from "../../sim/sheet/words.js";
import { exerciseOf, randomExercise } from "./random.js";

const BOILER = {
  events: {
    L: {
      says: { en: "It is {} °C", es: "Hay {} °C" },
      posts: [{ event: "E:temperatura {}", short: "E:t{}", if: ">= 30" }],
    },
    P: { says: "Pulsado {}" },
    E: { says: "EMERGENCIA: {}" },
  },
  steps: ["L21", "P:SUBIR", "L31", "handle", "P:MODO", "E:humo", ...Array(6).fill("handle")],
};
const BY_PRIORITY = { ...BOILER, queue: { priorities: { E: 2, P: 1 } } };
const SENSOR = {
  events: { sample: { cost: "25ms" } },
  arrivals: [{ at: "0ms", post: "sample", every: "10ms", count: 5 }],
};

const TILL = {
  queue: { capacity: 2 },
  events: {
    cliente: { cost: "25ms" },
    cambio: { cost: "12.5ms", posts: "vale" },
    vale: { cost: "5ms" },
  },
  arrivals: [
    { at: "0ms", post: "cambio" },
    { at: "5ms", post: "cliente 1..9", every: "10ms", count: 5 },
  ],
};
const WARD = {
  events: {
    F: { says: "Fiebre de {} grados", posts: [{ event: "A:fiebre {}", if: ">= 39" }] },
    T: { says: "Trauma {}" },
    A: { says: "No hay cama: {}" },
  },
  steps: ["F38", "A:paro", "T:pie", "F39", "handle", "handle"],
};

function prepared(written, labels?) {
  const { scenario, labels: read } = readContents({ exercise: written, labels: labels ?? {} });
  const [sheet, key] = [sheetOf(scenario.exercise, read), keyOf(scenario.exercise)];
  return { sheet, key, right: keyCells(sheet, key, "es") };
}

/** Marks the right answers, with `changes` by row number. */
function marked(written, changes, labels?) {
  const { sheet, key, right } = prepared(written, labels);
  for (const { id, number } of sheet.rows) Object.assign(right[id], changes[number]);
  const marks = markSheet(sheet, key, right);
  const outcomes = marks.rows.map(({ verdict, reason }) => reason?.code ?? verdict);
  return {
    ...marks,
    outcomes,
    at: (number) => outcomes[sheet.rows.findIndex((row) => row.number === String(number))],
  };
}

describe("an answer counts however it is typed", () => {
  test.each([
    "P:MODO E:humo E:t31",
    "p:modo,e:humo,e:temperatura 31",
    "[P : Modo] → [E: HUMO] → [E: Temperatura  31]",
    "pmodo ehumo et31",
    "P-MODO - E-humo - E-t31",
    "P MODO; E humo y E temperatura 31.",
    "1. P:MODO 2. E:humo 3. E:t31",
    "Ｐ：ＭＯＤＯ\u00a0|\tE:húmo/E:T31",
  ])("%s", (queue) => expect(marked(BOILER, { 8: { queue } }).at(8)).toBe("right"));

  test.each(["", "-", "—", "∅", "[]", "vacía", "Cola vacia", "EMPTY", "0"])(
    "%j for nothing",
    (queue) => expect(marked(BOILER, { 11: { queue } }).at(11)).toBe("right"),
  );

  test("a line in either language", () => {
    for (const says of ["hay 21ºc", "It is 21 C.", "«Hay 21 °C»"]) {
      expect(marked(BOILER, { 4: { says } }).at(4), says).toBe("right");
    }
    expect(marked(BOILER, { 4: { says: "Hay -21 °C" } }).at(4)).toBe("wrong-line");
  });

  test("but signs, decimals and symbols tell events apart", () => {
    const written = { events: { L: {}, K: {} }, steps: ["L-5", "L5", "L5.5", "K:+", "K:-"] };
    const verdict = (queue) => marked(written, { 5: { queue } }).at(5);
    expect(verdict("l −5, l5, L5,5, k+, k -")).toBe("right");
    for (const queue of ["L5 L-5 L5.5 K+ K-", "L-5 L5 L55 K+ K-", "L-5 L5 L5.5 K- K+"]) {
      expect(verdict(queue), queue).not.toBe("right");
    }
  });

  test("an event by its label", () => {
    const written = { events: { coffee: {}, toast: {} }, steps: ["coffee", "toast"] };
    const labels = { events: { coffee: { es: "café" }, toast: { es: "tostada" } } };
    expect(prepared(written, labels).right[1].queue).toBe("café, tostada");
    expect(marked(written, { 2: { queue: "CAFE toast" } }, labels).at(2)).toBe("right");
  });

  test("a time with a unit, its working, or either country's marks", () => {
    const slow = { ...SENSOR, events: { sample: { cost: "1500ms" } } };
    for (const ends of [
      "1500 ms",
      "1.500",
      "1,500",
      "1,5 s",
      "1 500",
      "0 + 1500 = 1500",
      "1500,0",
    ]) {
      expect(marked(slow, { 1: { ends } }).at(1), ends).toBe("right");
    }
    expect(marked(slow, { 1: { ends: "1,5" } }).at(1)).toBe("wrong-cost");
  });

  test("what cannot be read is quoted", () => {
    const { reason } = marked(BOILER, { 3: { queue: "L21, P:BAJAR, L31" } }).rows[2];
    expect(reasonText(reason, "es")).toBe("«p:bajar» no es un evento de este ejercicio.");
  });
});

describe("what can mean only one thing counts, and what can mean two does not", () => {
  const dropping = { ...TILL, queue: { capacity: 2, overflow: "drop-oldest", priorities: {} } };
  test.each([
    [TILL, 1, { outcome: "Se atiende", wait: "-" }, "right"],
    [TILL, 1, { outcome: "ok", wait: "no espera", ends: "12,5 milisegundos" }, "right"],
    [TILL, 1, { wait: "" }, "missing-cell"],
    [TILL, 2, { wait: "-" }, "wrong-wait"],
    [TILL, 5, { outcome: "se pierde", wait: "0" }, "right"],
    [TILL, 5, { outcome: "descartada" }, "right"],
    [TILL, 5, { outcome: "no se atiende" }, "right"],
    [TILL, 5, { outcome: "-" }, "missing-cell"],
    [TILL, 1.1, { outcome: "no se atiende" }, "ambiguous-outcome"],
    [dropping, 3, { outcome: "lost" }, "ambiguous-outcome"],
    [WARD, 4, { queue: "f38 paro pie f39" }, "right"],
    [WARD, 4, { queue: "1. F38 2. paro 3. T, 4. F39" }, "right"],
    [WARD, 4, { queue: "F38 paro pie 39" }, "ambiguous-event"],
    [WARD, 4, { queue: "F38 paro pie fiebre 39" }, "ambiguous-event"],
    [WARD, 4, { queue: "F, paro, pie, F39" }, "ambiguous-event"],
    [WARD, 3, { queue: "F38 T:paro" }, "unreadable-event"],
    [WARD, 5, { says: "Fiebre 38 grados" }, "right"],
    [WARD, 5, { says: "fiebre de 38º" }, "right"],
    [WARD, 5, { says: "Fiebre 39 grados" }, "wrong-line"],
    [WARD, 5, { says: "Fiebre" }, "wrong-line"],
    [WARD, 5, { says: "Calentura de 38" }, "unreadable-line"],
    [WARD, 6, { says: "hay cama: paro" }, "unreadable-line"],
  ])("%#", (written, number, cells, outcome) => {
    expect(marked(written, { [number]: cells }).at(number), JSON.stringify(cells)).toBe(outcome);
  });

  test("a hint offers only the outcomes that the row can have", () => {
    const hint = (outcome) => reasonText(marked(TILL, { 5: { outcome } }).rows[5].reason, "es");
    expect(hint("adiós")).toMatch(/: atendido, rechazado\.$/);
    expect(hint("fusionado")).toMatch(/Rechazado: no llega a entrar\.$/);
  });
});

test("a sheet states each rule of order where it can matter", () => {
  const rules = (written) => orderRulesOf(prepared(written).sheet).join(" ");
  const chunked = { a: { cost: "4ms", chunks: 2, says: "A" } };
  expect(rules(SENSOR)).toBe("ties");
  expect(rules({ ...SENSOR, queue: { capacity: 0 } })).toBe("ties tiesWithNoRoom");
  expect(rules(TILL)).toBe("postsAtEnd freesPlace tiesWithPosts");
  expect(rules({ ...TILL, queue: "direct" })).toBe("callsAfterCost directTies");
  expect(rules({ ...BOILER, queue: "direct" })).toBe("saysLast");
  expect(rules({ events: chunked, steps: ["a", "handle"], queue: { coalesce: "a" } })).toBe(
    "chunkInStep chunkIsNew lastChunkActs takesPlace emptyQueue",
  );
  expect(sheetHtml(prepared(TILL).sheet, "es").source).toContain("Un manejador publica al final");
});

test("variants that differ only in data that no answer depends on are reported", () => {
  const warning = (written) =>
    sameAnswersWarning(
      [1, 2, 3].map((seed) => {
        const exercise = exerciseOf(written, seed);
        return { seed, exercise, sheet: sheetOf(exercise) };
      }),
    );
  expect(word(warning(TILL), "en")).toMatch(/^All 3 variants have the same answers.*20ms\.\.30ms/);
  expect(
    warning({ ...TILL, events: { ...TILL.events, vale: { cost: "1..900ms" } } }),
  ).toBeUndefined();
});

describe("a wrong row says why", () => {
  const small = (queue) => ({
    queue,
    events: { L: {}, P: {} },
    steps: ["L1", "L2", "P:A", "L3", "handle"],
  });
  const urgent = {
    events: { log: { cost: "20ms" }, alarm: { cost: "5ms" } },
    arrivals: [
      { at: "0ms", post: "log", every: "0ms", count: 2 },
      { at: "5ms", post: "alarm" },
    ],
  };
  const relay = {
    events: { a: { cost: "10ms", posts: "b" }, b: {} },
    arrivals: [{ at: "0ms", post: "a" }],
  };
  const direct = {
    queue: "direct",
    events: { a: { posts: ["b", "c"] }, b: {}, c: {} },
    steps: ["a"],
  };
  test.each([
    ["two-at-once", BOILER, 4, { handled: "L21 P:SUBIR", queue: "L31" }],
    ["two-at-once", BOILER, 4, { queue: "L31" }],
    ["posted-too-early", BOILER, 3, { queue: "L21 P:SUBIR L31 E:t31" }],
    ["priority-in-fifo", BOILER, 6, { queue: "E:humo P:SUBIR L31 P:MODO" }],
    ["priority-in-fifo", BOILER, 7, { handled: "E:humo" }],
    ["priority-ignored", BY_PRIORITY, 2, { queue: "L21 P:SUBIR" }],
    ["post-jumps-queue", BOILER, 8, { queue: "E:t31 P:MODO E:humo" }],
    ["post-forgotten", BOILER, 8, { queue: "P:MODO E:humo" }],
    ["condition-ignored", BOILER, 4, { queue: "P:SUBIR L31 E:t21" }],
    ["handled-stays", BOILER, 4, { queue: "L21 P:SUBIR L31" }],
    ["queue-is-empty", BOILER, 12, { handled: "E:t31" }],
    ["missing-cell", BOILER, 4, { says: "" }],
    ["newest-first", small({}), 2, { queue: "L2 L1" }],
    ["over-capacity", small({ capacity: 2 }), 3, { queue: "L1 L2 P:A", lost: "" }],
    ["wrong-victim", small({ capacity: 2 }), 3, { queue: "L2 P:A", lost: "L1" }],
    ["not-coalesced", small({ coalesce: "L" }), 2, { queue: "L1 L2", lost: "" }],
    ["wrongly-coalesced", small({ coalesce: "L" }), 4, { queue: "L3 P:A", lost: "L2" }],
    ["caller-first", direct, 1, { finished: "a b c" }],
    ["interrupts-handler", SENSOR, 2, { starts: "10", ends: "35", wait: "0" }],
    ["loop-idle", SENSOR, 2, { starts: "30", ends: "55", wait: "20" }],
    ["wait-includes-handler", SENSOR, 2, { wait: "40" }],
    [
      "no-room",
      { ...SENSOR, queue: { capacity: 0 } },
      2,
      { starts: "25", ends: "50", wait: "15", outcome: "" },
    ],
    [
      "not-lost",
      { ...relay, queue: { capacity: 0 } },
      1.1,
      { starts: "", ends: "", wait: "", outcome: "rejected" },
    ],
    ["posted-too-early", relay, 1.1, { arrives: "0", wait: "10" }],
    ["unreadable-time", SENSOR, 1, { ends: "pronto" }],
  ])("%s", (code, written, number, cells) => {
    expect(marked(written, { [number]: cells }).at(number)).toBe(code);
  });

  test("for the row that starts out of turn, and not for the one that it delays", () => {
    const alarmFirst = {
      2: { starts: "25", ends: "45", wait: "25" },
      3: { starts: "20", ends: "25", wait: "15" },
    };
    expect(marked(urgent, alarmFirst).outcomes).toEqual(["right", "follows", "priority-in-fifo"]);
    const logFirst = {
      2: { starts: "20", ends: "40", wait: "20" },
      3: { starts: "40", ends: "45", wait: "35" },
    };
    const { outcomes } = marked({ ...urgent, queue: { priorities: { alarm: 1 } } }, logFirst);
    expect(outcomes).toEqual(["right", "priority-ignored", "follows"]);
  });
});

describe("one slip costs one row", () => {
  test("in steps", () => {
    const { outcomes, right, earned } = marked(BOILER, {
      2: { queue: "P:SUBIR L21" },
      3: { queue: "P:SUBIR L21 L31" },
      4: { handled: "P:SUBIR", says: "Pulsado SUBIR", queue: "L21 L31" },
      5: { queue: "L21 L31 P:MODO" },
      6: { queue: "L21 L31 P:MODO E:humo" },
      7: { handled: "L21", says: "Hay 21 °C" },
    });
    expect(outcomes.slice(1, 8)).toEqual([
      "priority-in-fifo",
      ...Array(5).fill("follows"),
      "right",
    ]);
    expect([right, earned]).toEqual([6, 11]);
  });

  test("in arrivals", () => {
    const late = (starts, arrives) => ({
      starts: `${starts}`,
      ends: `${starts + 25}`,
      wait: `${starts - arrives}`,
    });
    const changes = { 2: { ends: "55" }, 3: late(55, 20), 4: late(80, 30), 5: late(105, 40) };
    expect(marked(SENSOR, changes).outcomes).toEqual([
      "right",
      "wrong-cost",
      "follows",
      "follows",
      "follows",
    ]);
  });

  test("but a blank sheet earns nothing, and one of dashes only where nothing is right", () => {
    const { sheet, key } = prepared(BOILER);
    expect(markSheet(sheet, key, {}).earned).toBe(0);
    const dashes = Object.fromEntries(
      sheet.rows.map(({ id }) => [id, { handled: "-", queue: "-" }]),
    );
    expect(markSheet(sheet, key, dashes).earned).toBe(1);
  });
});

test("on random exercises, the stored key earns every row, and marking needs no key to agree with it", () => {
  for (let seed = 0; seed < 100; seed++) {
    const written = randomExercise(seed);
    const exercise = exerciseOf(written);
    const [sheet, key] = JSON.parse(JSON.stringify([sheetOf(exercise), keyOf(exercise)]));
    const right = keyCells(sheet, key, seed % 2 ? "en" : "es");
    const stored = new Map(
      sheet.rows.map((row) => [answerKey(sheet, row), writeCells(right[row.id])]),
    );
    const answers = storedAnswers(sheet, (name) => stored.get(name));
    const about = JSON.stringify(written);
    expect(markSheet(sheet, key, answers).right, about).toBe(sheet.rows.length);
    const losses = [
      ...key.steps.flatMap(({ lost }) => lost),
      ...key.posts.filter(({ outcome }) => outcome && outcome !== "handled"),
    ];
    for (const { outcome } of sheet.form === "arrivals" ? key.posts : []) {
      expect(allowedOutcomes(sheet), about).toContain(outcome);
    }
    if (losses.length > 0) expect(sheet.columns.join(), about).toMatch(/lost|outcome/);

    // Against a spoilt key, each row can earn its mark only by following from the others.
    const hasChunks = exercise.handlers.some(({ chunks }) => chunks > 1);
    if (sheet.rules.queue === "direct" || (sheet.form === "arrivals" && hasChunks)) continue;
    for (const step of key.steps) step.queue.push({ name: "X", data: "" });
    for (const post of key.posts)
      [post.startsMs, post.endsMs] = [post.startsMs + 1000, post.endsMs + 1000];
    expect(
      markSheet(sheet, key, answers).rows.filter(({ verdict }) => verdict === "wrong"),
      about,
    ).toEqual([]);
  }
});

test("a sheet has the same rows and columns whatever its run comes to", () => {
  const relay = (cost) => ({
    queue: { capacity: 1 },
    events: { a: { cost, posts: "b" }, b: {} },
    arrivals: [{ at: "0ms", post: "a", every: "10ms", count: 3 }],
  });
  const [calm, overloaded] = [prepared(relay("1ms")), prepared(relay("50ms"))];
  expect(overloaded.right["2.0"].outcome).toBe("no se publica");
  expect(calm.right["2.0"].outcome).toBe("atendido");
  expect(overloaded.sheet.rows).toEqual(calm.sheet.rows);
  expect(prepared(BOILER).sheet.events.map(({ short }) => short)).toContain("E:t21");
});
