// One intention makes one move, the move is seen, and nothing throws a game away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centre, explore, PHONE } from "./page.js";

test("a piece and then its gap make one move, and it can still move again", async (t) => {
  const { click, text } = await explore(t, "--grid 3x3 --gaps 3");
  await click(1, 4);
  assert.equal(await text("history"), "A slides 1→4");
  assert.match(await text("status"), /^Move 1: A slides 1→4/);
  await click(4);
  assert.match(await text("history"), /^A slides 1→4\nA \w+ 4→\d+[^\n]*$/);
});

test("a click on the piece that has just moved is answered, and plays nothing", async (t) => {
  const grid = await explore(t, "--grid 3x3 --gaps 3");
  await grid.click(8, 5);
  assert.match(await grid.text("status"), /^Move 1: B slides 8→5.*To move it again, choose cell 4\.$/);
  await grid.click(4);
  assert.equal(await grid.text("history"), "B slides 8→5\nB slides 5→4 fatal");
  const row = await explore(t, "--n 3");
  await row.click(3, 4);
  assert.match(await row.text("status"), /^Move 1: .*cannot go on yet\.$/);
});

test("a double click makes one move, on the board and in the list, and quick clicks make one each", async (t) => {
  const { page, cell, press, text } = await explore(t, "--n 3");
  await cell(3).dblclick();
  assert.equal(await text("status"), "Move 1: A slides 3→4. 14 moves to go.");

  // The clicks carry their own times, so that the speed of the machine does not matter.
  const mouse = await page.context().newCDPSession(page);
  for (const [interval, clicks, moves, note] of /** @type {const} */ ([[0.1, 2, 1, "A double click plays one move."], [0.25, 3, 3, ""]])) {
    await press("Restart");
    await page.locator("#moves").scrollIntoViewIfNeeded();
    const [place, start] = [await centre(page.locator("#moves button").first()), Date.now() / 1000];
    for (let clickCount = 1; clickCount <= clicks; clickCount++) {
      for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
        await mouse.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount, timestamp: start + clickCount * interval });
      }
    }
    assert.deepEqual([await page.locator("#history li").count(), await text("doubled")], [moves, note]);
  }
});

test("after a win the buttons that play look idle, and every press says what to do", async (t) => {
  const { page, click, press, keys, text } = await explore(t, "--n 1");
  await click(1, 3, 2);
  assert.deepEqual(await page.locator('button[aria-disabled="true"]').allInnerTexts(), ["Redo", "Hint", "Play a shortest solution"]);
  for (const act of [() => page.locator("#hint").click({ force: true }), () => click(1), () => click(2)]) {
    await keys("Escape");
    assert.doesNotMatch(await text("status"), /To play on/);
    await act();
    assert.match(await text("status"), /^You win!.*To play on, press Undo or Restart/s);
  }
  await press("Undo");
  assert.equal(await page.locator("#hint").getAttribute("aria-disabled"), "false");
});

test("a second Enter does not replay the fatal move", async (t) => {
  const { page, click, keys, board } = await explore(t, "--n 3");
  await click(3, 2);
  await page.locator("#retry").focus();
  await keys("Enter", "Enter");
  assert.equal(await board(), "AA_ABBB");
});

test("a piece is dragged to a gap that it can reach, and to no other cell", async (t) => {
  const { cell, board, text } = await explore(t, "--n 3");
  await cell(3).dragTo(cell(6));
  assert.deepEqual([await board(), await text("status")], ["AAA_BBB", "It cannot go to cell 6. Choose a gap with a ring."]);
  await cell(5).dragTo(cell(4));
  assert.equal(await text("history"), "B slides 5→4");
});

test("a finger drags a piece too", async (t) => {
  const { page, cell, text } = await explore(t, "--n 3", PHONE);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await centre(cell(3))] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await centre(cell(4))] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await text("history"), "A slides 3→4");
});

test("either end of a hint makes its move", async (t) => {
  const { click, press, board } = await explore(t, "--start A_/_B");
  for (const end of [1, 2]) {
    await press("Hint");
    await click(end);
    assert.equal(await board(), "_A_B");
    await press("Undo");
  }
});

test("a piece that cannot move says why", async (t) => {
  /** @type {[flags: string, cell: number, reason: RegExp][]} */
  const cases = [
    ["--n 3", 1, /no gap that it can get to/],
    ["--n 3", 6, /may not jump over its own kind/],
    ["--start A_A --goal _AA", 3, /behind it/],
    ["--start A#_B --goal A#B_", 1, /only over animals/],
    ["--start _AABB --goal reverse", 2, /^Stuck!.*behind it/s],
  ];
  for (const [flags, cell, reason] of cases) {
    const { click, text } = await explore(t, flags);
    await click(cell);
    assert.match(await text("status"), reason);
  }
  // This board shares its obstacles with the start.
  const { click, text } = await explore(t, "--n 3 --rules reversible");
  await click(3, 1, 7);
  assert.equal(await text("status"), "B on cell 7 cannot move: there is no gap that it can get to.");
});

test("Undo and the browser's Back restore a game after Restart, or after a leap in the graph", async (t) => {
  const { page, url, click, press, board } = await explore(t, "--n 3");
  await click(3, 5, 6);
  for (const name of ["Restart", "AAABBB_"]) {
    await page.getByRole("button", { name }).click();
    const left = await board();
    assert.notEqual(left, "AABAB_B");
    await page.goBack();
    await page.getByText("Move 3: B slides 6→5.").waitFor();
    assert.equal(page.url(), `${url}#moves=3-4,5-3,6-5`);
    await page.getByRole("button", { name }).click();
    await press("Undo");
    assert.equal(await board(), "AABAB_B");
    await press("Redo");
    assert.equal(await board(), left);
    await press("Undo");
  }
});

test("the keys work wherever the focus is", async (t) => {
  const { page, press, keys, text } = await explore(t, "--n 3");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await press("Play a shortest solution");
  await keys("Escape");
  await page.clock.runFor(2000);
  assert.equal(await text("left"), "14");
  await press("Play a shortest solution");
  await keys("u");
  await page.clock.runFor(2000);
  assert.equal(await text("left"), "14");
});

test("a slide stays flat and a jump rises, unless the reader asks for reduced motion", async (t) => {
  const { page } = await explore(t, "--n 3");
  /** Clicks a cell, and gives how high its piece flies, or nothing if that is not shown. @param {number} cell */
  const rise = (cell) =>
    page.evaluate((cell) => {
      for (const animation of document.getAnimations()) animation.finish();
      /** @type {HTMLElement} */ (document.querySelectorAll("#board button")[cell - 1]).click();
      const effect = document.querySelector("#board")?.getAnimations({ subtree: true })[0]?.effect;
      if (!(effect instanceof KeyframeEffect)) return undefined;
      return Math.max(...effect.getKeyframes().map(({ translate }) => Math.abs(parseFloat(String(translate).split(" ")[1] ?? "0"))));
    }, cell);
  assert.equal(await rise(3), 0);
  assert.ok(((await rise(5)) ?? 0) > 20);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await rise(6), undefined);
});
