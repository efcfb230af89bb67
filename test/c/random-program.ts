// Random C with no undefined behaviour, so that every correct compiler prints the same.

const TYPES = ["uint8_t", "int8_t", "uint16_t", "int16_t", "uint32_t", "int32_t", "uint64_t"];

function dice(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  return { below, pick: (...values) => values[below(values.length)] };
}

const HELPERS = `#include <stdint.h>
#include <stdio.h>
#include <string.h>
typedef uint64_t u;
static u quotient(u a, u b) { return (int32_t)b == 0 ? a : (u)((int64_t)(int32_t)a / (int32_t)b); }
static u narrow(u a, u b) { return (int16_t)b == 0 ? a : (u)((int16_t)a / (int16_t)b + (int16_t)a % (int16_t)b); }
static u real(u a, u b) { return (u)(int64_t)((double)(uint16_t)a * 1.25 - (float)(uint8_t)b / 3); }
typedef struct { u wide; uint8_t bytes[40]; double level; } block_t;
static block_t blocks[2];
static volatile u shared;`;

/** `compute()` prints one hash for each of its functions. */
export function randomArithmetic(seed, functions = 8) {
  const { below, pick } = dice(seed);
  const place = () =>
    pick(
      "a",
      "b",
      "c",
      `local[${below(6)}]`,
      "local[a % 6]",
      `g${below(4)}`,
      "shared",
      "blocks[b & 1].wide",
      "blocks[0].bytes[c % 40]",
    );
  const value = (depth) => {
    if (depth === 0)
      return pick(
        `(u)${place()}`,
        `(u)${place()}`,
        `(u)${below(9) - 2}`,
        `${below(2 ** 30)}ull * 977`,
      );
    const [x, y] = [value(depth - 1), value(below(depth))];
    return pick(
      `(${x} ${pick(..."+-*^&|")} ${y})`,
      `(${x} ${pick("<<", ">>")} (${y} & 63))`,
      `(${x} ${pick("/", "%")} (${y} | 1))`,
      `(${x} < ${y} ? ${x} : (u)(${pick(...TYPES)})${y})`,
      `${pick("quotient", "narrow", "real")}(${x}, ${y})`,
    );
  };
  const statement = (depth, callable) => {
    const inner = () =>
      `{ ${statement(depth - 1, callable)} ${statement(below(depth), callable)} }`;
    const simple = [
      () => `${place()} ${pick("=", "^=")} ${value(2)};`,
      () => `${pick("a", "b", "c")} += ${value(2)};`,
      () => `blocks[a & 1] = blocks[b & 1]; blocks[1].level += (uint8_t)c;`,
      () => `memmove(blocks[0].bytes + a % 5, blocks[0].bytes + b % 5, c % 36);`,
      () => `memset(blocks[a & 1].bytes, (int)(b & 255), c % 41);`,
      () => (callable > 0 ? `a += table[b % ${callable}](c, a);` : "a++;"),
    ];
    const nested = [
      () => `if (${value(1)} & 1) ${inner()} else ${inner()}`,
      () => `for (unsigned i = b & 3; i > 0; i--) ${inner()}`,
      () =>
        `switch (${value(1)} % 5) { case 0: ${inner()} case 1: ${inner()} break; case 3: return a; case 4: c++; }`,
    ];
    return pick(...(depth > 0 ? nested : simple))();
  };
  const bodies = Array.from({ length: functions }, (_, index) => {
    const statements = Array.from({ length: 4 }, () => statement(below(3), Math.min(index, 2)));
    return `static u f${index}(u a, u b) {\n  ${pick(...TYPES)} local[6] = {1, 2, 3};\n  u c = a ^ 5;\n  ${statements.join("\n  ")}\n  return a + b * 3 + c + local[b % 6];\n}`;
  });
  return `${HELPERS}
${[0, 1, 2, 3].map((n) => `static ${pick(...TYPES)} g${n} = ${below(100)};`).join("\n")}
static u (*table[${functions}])(u, u);
${bodies.join("\n")}
static void compute(void) {
  ${bodies.map((_, index) => `table[${index}] = f${index};`).join(" ")}
  for (int index = 0; index < ${functions}; index++) {
    u hash = index;
    for (u round = 0; round < 20; round++) hash = hash * 31 + table[index](hash, round * 0x9e3779b97f4a7c15u);
    printf("%llx %g\\n", (unsigned long long)hash, blocks[1].level);
  }
}`;
}

/** Loops that mostly wait, of which `params.loop` chooses one. */
export function randomPolling(seed, loops = 8) {
  const { below, pick } = dice(seed);
  const condition = () =>
    pick(
      "flag",
      "ticks % 4 == 1",
      "hal_gpio_read(D2)",
      "!hal_gpio_read(D2)",
      `hal_millis() - last >= ${1 + below(9)}`,
      "seen != ticks",
      "wide & 2",
      "state == 1",
      "queue.depth > 0",
      "level < 3.5",
    );
  const action = () =>
    pick(
      "flag = false;",
      "last = hal_millis();",
      "seen = ticks;",
      "state = (state + 1) % 3;",
      "state = 1;",
      "level += 1;",
      "level = 0;",
      "counts[ticks & 3]++;",
      "counts[1] = seen;",
      "wide = ticks;",
      "hal_gpio_write(D9, ticks & 1);",
      "hal_watchdog_feed();",
      "event_run_once(&queue);",
      "hal_busy(0.003);",
      "on_stack(seen);",
      "memset((void *)counts, state, 16);",
    );
  const step = () =>
    pick(
      () => `if (${condition()}) { ${action()} ${action()} }`,
      () => `if (${condition()}) { ${action()} } else { hal_watchdog_feed(); }`,
      () =>
        `{ const bool was = hal_irq_save(); if (${condition()}) { ${action()} } hal_irq_restore(was); }`,
      () =>
        `for (int pin = D2; pin <= D3; pin++) if (hal_gpio_read(pin) && ${condition()}) { ${action()} }`,
      () => countingDelay(below, pick),
      () => `while (${pick("!flag", "seen == ticks")}) {}`,
    )();
  const cases = Array.from(
    { length: loops },
    (_, index) =>
      `  while (loop == ${index}) {\n    ${Array.from({ length: 1 + below(3) }, step).join("\n    ")}\n    if (ticks > 40) break;\n  }`,
  );
  return `#include <irqlab.h>
#include <stdio.h>
#include <string.h>
static volatile bool flag;
static volatile uint32_t ticks, counts[4];
static volatile uint64_t wide;
static event_t slots[2];
static event_queue_t queue;
static void handle(int32_t data) { hal_busy(0.1); }
static const event_type_t types[] = {{"tick", handle}};
static void on_tick(void) { flag = true; ticks++; wide++; event_post(&queue, 0, ticks); }
__attribute__((noinline)) static void on_stack(uint32_t n) { volatile uint32_t copy[2] = {n, n}; }
int main(void) {
  const int loop = hal_param_number("loop");
  uint32_t last = 0, seen = 0, state = 0;
  double level = 0;
  event_queue_init(&queue, &(event_queue_config_t){slots, 2, types, 1});
  hal_gpio_mode(D2, PIN_PULLUP);
  hal_gpio_mode(D3, PIN_PULLUP);
  hal_gpio_mode(D9, PIN_OUTPUT);
  hal_irq_attach(IRQ_TICK, on_tick, 1);
  hal_tick_start(0.${700 + below(299)});
  hal_watchdog_start(${pick(15, 100, 100)});
${cases.join("\n")}
  printf("%u %u %u %d %u %u %u", last, seen, state, (int)level, counts[0], counts[1], (unsigned)wide);
}`;
}

/** Some never end, some wrap, and the ISR changes the counter of some. */
function countingDelay(below, pick) {
  const type = pick(...TYPES.slice(0, 6));
  const near = pick(0, 0, 128, 32_768, 65_536, 2 ** 31);
  const [first, limit] = [0, 1].map(
    () => `(${type})(${near}u + ${below(4000) - 2000}${pick("", " + seen")})`,
  );
  const [declared, i] = pick(
    [`volatile ${type} i`, "i"],
    [`volatile ${type} i`, "i"],
    [`${type} i`, "i"],
    ["ticks", "ticks"],
    ["counts[1]", "counts[1]"],
  );
  const step = pick(`${i}++`, `${i}--`, `++${i}`, `--${i}`);
  const operator = pick("<", "<=", ">", ">=", "!=");
  const [test, next] = pick([i, step], [step, ""]);
  return `for (${declared} = ${first}; ${test} ${operator} ${limit}; ${next}) __asm__ volatile("");`;
}
