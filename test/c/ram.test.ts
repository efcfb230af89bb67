import { expect, test } from "vitest";
import { MEMORY_PAGES, PAGE_BYTES, RAM_END, RAM_START } from "../../sim/engine/wasm/abi.js";
import { Ram } from "../../sim/engine/wasm/ram.js";

test("a text that firmware changes in place is read anew, whatever its length and address", () => {
  const bytes = Buffer.alloc(MEMORY_PAGES * PAGE_BYTES);
  const ram = new Ram({ fault: (message) => expect.fail(message) }, bytes.buffer);
  const writeAndRead = (address, text) => {
    bytes.write(`${text}\0`, address);
    expect([ram.text(address), ram.text(address)]).toEqual([text, text]);
  };
  for (const address of [RAM_START, RAM_START + 3, RAM_START + 1024, RAM_END - 11]) {
    for (let length = 0; length < 10; length++) {
      const text = "a".repeat(length);
      const changed = [...text].map((_, at) => `${text.slice(0, at)}b${text.slice(at + 1)}`);
      for (const other of [...changed, `${text}a`, text.slice(1), "año"]) {
        writeAndRead(address, text);
        writeAndRead(address, other);
      }
    }
  }
});
