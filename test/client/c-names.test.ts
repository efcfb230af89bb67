// The editor's knowledge of C and of sketches, which comes from the headers.
import { expect, test } from "vitest";
import { explain, Names } from "../../dashboard/client/code/c/names.js";
import { readHeaders } from "../../scripts/client.mjs";

const headers = readHeaders();

/** `|` is the cursor. */
function open(typed, { isSketch = false, texts = {} } = {}) {
  const sources = { headers, isSketch, texts: new Map(Object.entries(texts)) };
  const [names, at] = [new Names(typed.replace("|", ""), sources), typed.indexOf("|")];
  const found = names.at(at);
  return {
    listed: [...found.keys()],
    about: (name) => explain(found.get(name)),
    signature: names.signature(at),
  };
}
const inLoop = (code, before = "") =>
  open(`${before}\nvoid loop() { ${code} }`, { isSketch: true });

test("every call of the HAL and the queue is listed, with its declaration and its comment", () => {
  const { listed, about } = open("int main(void) { | }");
  const calls = Object.values(headers.c)
    .join()
    .match(/(?<=^HAL_CALL .*)\b\w+(?=\()/gm);
  expect(calls.length).toBeGreaterThan(50);
  expect(listed).toEqual(expect.arrayContaining([...calls, "D13", "event_t", "hal_retained"]));
  expect(
    listed.filter((name) => /^(HAL_CALL|IRQLAB|digitalWrite|capacity|ms$)/.test(name)),
  ).toEqual([]);
  expect(about("hal_irq_attach")).toEqual({
    code: "void hal_irq_attach(hal_irq_t line, void (*isr)(void), int priority)",
    doc: "Enables the line and replaces any earlier ISR. Priority is 1 to 8 (most urgent).",
  });
  expect(about("DROP_OLDEST").doc).toBe("Discards the oldest of the least urgent.");
  expect(about("hal_uart_interrupt_on").doc).toMatch(/^What requests IRQ_UART.*has left\.$/);
});

test("a member is found through variables, pointers, arrays and initializers", () => {
  const inMain = (code) =>
    open(`static event_queue_t q[2];\nvoid f(event_t *e) { ${code} }`).listed;
  expect(inMain("e->|")).toEqual(["type", "slot", "data", "posted_at"]);
  expect(inMain("q[1].config.|")).toContain("aging_ms");
  expect(inMain("g(&(event_queue_config_t){ .|")).toContain("capacity");
  expect(inMain("unknown.|")).toEqual([]);
});

test("the lab's own names are listed where they can be used", () => {
  const texts = {
    "provided/motor.h": "#define TOP 9 // In turns.\r\n// Starts it.\r\nvoid motor_start(int rpm);",
    "other.h": "int unseen;",
  };
  const code =
    '#include "motor.h"\nvoid f(void) { int theirs; }\nvoid g(int n) { char *mine = 0; | }';
  const { listed, about } = open(code, { texts });
  expect(listed).toEqual(expect.arrayContaining(["f", "n", "mine"]));
  expect(listed.filter((name) => ["theirs", "unseen", "rpm"].includes(name))).toEqual([]);
  expect(about("motor_start")).toEqual({ code: "void motor_start(int rpm)", doc: "Starts it." });
  expect(about("TOP")).toEqual({ code: "#define TOP 9", doc: "In turns." });
});

test("a sketch has Arduino's names, and the public members of its classes", () => {
  const { listed } = inLoop("|");
  const wanted = ["digitalWrite", "tone", "HIGH", "A5", "constrain", "Serial", "String", "byte"];
  expect(listed).toEqual(expect.arrayContaining(wanted));
  expect(listed).not.toContain("Servo");
  expect(inLoop("Serial.|").listed).toEqual(
    expect.arrayContaining(["begin", "parseInt", "println"]),
  );
  expect(inLoop("Serial.|").listed).not.toContain("endLine");
  expect(inLoop("Serial.readString().|").listed).toContain("trim");
  expect(inLoop("arm.|", "#include <Servo.h>\nServo arm;").listed).toContain("attach");
  expect(
    inLoop("lcd.|", "#include <LiquidCrystal.h>\nLiquidCrystal lcd(12, 11, 5, 4, 3, 2);").listed,
  ).toContain("setCursor");
});

test("a call shows the parameter that is being typed", () => {
  const parameter = (code) => inLoop(code).signature?.code[1].trim();
  expect(parameter("/* a, ( */ attachInterrupt(f(1, 2), |")).toBe("void (*isr)(void)");
  expect(parameter('Serial.begin(g(","), |')).toMatch(/^uint8_t frame/);
  expect(parameter("constrain(x, |")).toBe("least");
  expect(parameter("millis(|")).toBeUndefined();
  expect(parameter("delay(1); |")).toBeUndefined();
});
