// The wall and the join page when things go wrong.
import { expect, it } from "vitest";
import { DEAD, openClass } from "../class/class.js";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { joinAs, tileOf } from "./class-steps.js";
import { button, eventually } from "./page-steps.js";

/** Puts the page's WebSocket under the test's control, as a bad wifi would. */
async function takeOverSocket(page) {
  const network = { mode: "up", cut: () => {} };
  await page.routeWebSocket(/\/ws$/, (socket) => {
    if (network.mode === "down") return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((message) => network.mode === "up" && server.send(message));
    server.onMessage((message) => network.mode !== "silent" && socket.send(message));
    network.cut = () => {
      network.mode = "down";
      return Promise.all([server.close(), socket.close()]);
    };
  });
  await page.reload();
  return network;
}

describeInBrowser("a class's pages", () => {
  it("show a fault with its line, and no state that the server has not confirmed", async () => {
    const { student, teacherLink, classroom } = await openClass();
    await (await student("Ana")).save("main.ts", DEAD);
    const wall = await openPage(teacherLink);
    const network = await takeOverSocket(wall);
    const tile = tileOf(wall, "Ana");
    await tile.getByText("Hangs after a fault").waitFor();
    await tile.getByText(/^main\.ts:3: .*CAPACITY/).waitFor();
    await tile.getByText("main.ts", { exact: true }).waitFor();
    await button(wall, "Inject into all").click();
    await wall.getByText("It reached 0 of 1 benches.").waitFor();
    await wall.getByText("Hanging after a fault: Ana (1)").waitFor();

    network.mode = "drops orders";
    const admit = wall.getByRole("checkbox", { name: "Let students join" });
    await admit.click();
    expect(await admit.isChecked()).toBe(true);
    await button(tile, "Details").click();
    const details = wall.getByRole("dialog");
    await details.getByText("Checked file: main.ts").waitFor();
    expect(await details.getByText(/^main\.ts:3: .*CAPACITY/).count()).toBe(2);
    expect(await seriousViolations(wall)).toEqual([]);
    await button(details, "Remove this bench").click();
    await button(details, "Yes, remove it").click();

    await network.cut();
    await details.getByText("before the class confirmed your last order").waitFor();
    expect(await button(details, "Yes, remove it").isDisabled()).toBe(true);
    await wall.keyboard.press("Escape");
    expect([await admit.isDisabled(), await admit.isChecked()]).toEqual([true, true]);
    expect(await button(wall, "Inject into all").isDisabled()).toBe(true);
    expect(classroom.folder.contents).toMatchObject({ open: true, removed: [] });

    network.mode = "up";
    await admit.click();
    await eventually(() => admit.isChecked()).toBe(false);
    expect(classroom.folder.contents.open).toBe(false);

    await wall.clock.install();
    await wall.reload();
    await tile.waitFor();
    network.mode = "silent";
    const greyedOut = () => wall.clock.fastForward(6000).then(() => admit.isDisabled());
    await eventually(greyedOut).toBe(true);
    await wall.getByText("these figures are old").waitFor();
  });

  it("remember a student only as long as she asks, and tell her if she was removed", async () => {
    const { joinLink, classroom } = await openClass();
    const page = await openPage(joinLink);
    const context = page.context();
    await joinAs(page, "Ana");
    await page.goto(joinLink);
    await page.getByRole("checkbox", { name: "remember me" }).check();
    await joinAs(page, "Ana");
    await page.getByText("Bench 2").waitFor();
    const link = page.url();
    await page.goto(joinLink);
    const offers = () => page.getByRole("link", { name: "Continue as" }).allTextContents();
    await eventually(offers).toEqual(["Continue as Ana (bench 1)", "Continue as Ana (bench 2)"]);

    // What a browser keeps when it closes.
    const { cookies, origins } = await context.storageState();
    const storageState = { origins, cookies: cookies.filter(({ expires }) => expires > 0) };
    const later = await openPage(joinLink, { storageState });
    await later.getByText("bench 2").waitFor();
    expect(await later.getByRole("link").count()).toBe(1);
    expect(await seriousViolations(later)).toEqual([]);

    await button(page, "Leave bench 1").click();
    await eventually(offers).toEqual(["Continue as Ana (bench 2)"]);
    await page.goto(link);
    const network = await takeOverSocket(page);
    await page.getByText("Bench 2").waitFor();
    await network.cut();
    await page.getByText("Reconnecting").waitFor();
    classroom.remove(classroom.byNumber(2));
    network.mode = "up";
    await page.getByText("Your teacher has removed this bench").waitFor();
    expect(await page.getByText("Your edits are kept").count()).toBe(0);

    await later.getByRole("link", { name: "Continue as Ana" }).click();
    await later.getByText("Your teacher has removed the bench of Ana (bench 2).").waitFor();
    await later.goto(link);
    await later.getByRole("heading", { name: "Your teacher has removed this bench" }).waitFor();
  });
});
