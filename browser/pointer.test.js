// Nothing moves under a pointer, and a drag can be given up.
// These tests aim first and press later, as a hand does. A locator would aim again, and hide the fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centre, explore, PHONE } from "./page.js";

const NARROW = { viewport: { width: 390, height: 844 } };
const LONG_ROW = "--n 8 --only solvable-and-fatal";

/** Waits until any scrolling has ended. @param {import("playwright-core").Page} page */
async function rest(page) {
  await page.evaluate(async () => {
    const places = () => [scrollY, ...[...document.querySelectorAll("#scroller, #drawing")].map((box) => [box.scrollLeft, box.scrollTop])].join();
    for (let stillFrames = 0; stillFrames < 5; ) {
      const before = places();
      await new Promise(requestAnimationFrame);
      stillFrames = places() === before ? stillFrames + 1 : 0;
    }
  });
}

test("a long row stays still between the tap on a piece and the tap on its gap", async (t) => {
  const { page, cell, text } = await explore(t, LONG_ROW, { ...PHONE, ...NARROW });
  await rest(page);
  for (const move of [[8, 9], [10, 8], [11, 10]]) {
    for (const { x, y } of await Promise.all(move.map((number) => centre(cell(number))))) {
      await page.touchscreen.tap(x, y);
      await rest(page);
    }
  }
  assert.equal(await text("history"), "A slides 8→9\nB jumps 10→8\nB slides 11→10");
});

test("a long row stays still during a drag, and follows the game again on a hint", async (t) => {
  const { page, cell, press, text } = await explore(t, "--n 9 --only solvable-and-fatal", NARROW);
  await rest(page);
  await page.locator("#scroller").evaluate((scroller) => scroller.scrollBy({ left: -100, behavior: "instant" }));
  const [from, to] = [await centre(cell(9)), await centre(cell(10))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await rest(page);
  await page.mouse.up();
  assert.deepEqual([await text("history"), await centre(cell(10))], ["A slides 9→10", to]);
  await page.locator("#scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await press("Hint");
  assert.ok(Math.abs((await centre(page.locator(".target"))).x - NARROW.viewport.width / 2) < 2);
});

test("the map and the list of moves stay still when they are tapped", async (t) => {
  const { page, text } = await explore(t, "--n 3", PHONE);
  for (const target of [page.locator("#moves button").first(), page.locator("#moves button").first(), page.getByRole("button", { name: "BBB_AAA" })]) {
    await target.scrollIntoViewIfNeeded();
    await rest(page);
    const [before, status] = [await centre(target), await text("status")];
    await page.touchscreen.tap(before.x, before.y);
    await rest(page);
    const after = await centre(target);
    assert.notEqual(await text("status"), status);
    assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 1.5, status);
  }
});

test("a press on the board pauses a solution that is playing", async (t) => {
  const { page, cell, press, text } = await explore(t, "--n 3");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await press("Play a shortest solution");
  await cell(1).hover();
  await page.mouse.down();
  await page.clock.runFor(3000);
  assert.equal(await text("left"), "14");
});

test("a piece that is put back, or let go after Escape, makes no move", async (t) => {
  const { page, cell, click, keys, board } = await explore(t, "--n 3");
  await click(3, 5);
  const escape = () => keys("Escape");
  const over = (/** @type {number} */ number) => () => cell(number).hover();
  for (const steps of [[over(5), over(4)], [over(5), escape], [over(5), escape, over(4)], [escape], [over(5), () => page.locator("h1").hover()]]) {
    await cell(4).hover();
    await page.mouse.down();
    for (const step of steps) await step();
    await page.mouse.up();
    assert.equal(await board(), "AABA_BB");
    assert.equal(await cell(4).locator(".piece").evaluate((piece) => piece.style.translate), "");
  }
  await click(6);
  assert.equal(await board(), "AABAB_B");
});

test("a piece that cannot move says why when it is dragged, by mouse or finger", async (t) => {
  const reason = "A on cell 2 cannot move: it may not jump over its own kind.";
  const desk = await explore(t, "--n 3");
  await desk.cell(2).dragTo(desk.cell(4));
  assert.equal(await desk.text("status"), reason);

  const { page, cell, text } = await explore(t, "--n 3", PHONE);
  await rest(page);
  const screen = await page.context().newCDPSession(page);
  const { x, y } = await centre(cell(2));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (let step = 1; step <= 20; step++) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 5 * step, y }] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await text("status"), reason);
});
