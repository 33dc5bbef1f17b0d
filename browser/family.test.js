// Rings, numbered pieces, costs, free gaps and knights are played and shown as what they are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { explore, PHONE } from "./page.js";

const RING = "--start _A1A2A3A4 --goal reverse-pieces --rules reversible --lines ring";

test("hints lead to the least cost, and a dearer win is called so", async (t) => {
  const { page, url, press, text } = await explore(t, "--puzzle sliding-tiles");
  assert.deepEqual([await text("left"), await text("cost")], ["9", "14"]);
  assert.match(await text("rules"), /You pay 1 for a slide, 1 for a jump over 1 and 2 for a jump over 2/);
  await press("Play a cheapest solution");
  await press("Skip to the goal");
  assert.match(await text("status"), /You win!.*at a cost of 14, the least possible/s);

  const moves = page.url().split("#moves=")[1];
  await page.goto(`${url}#moves=3-4,4-3,${moves}`);
  await page.getByText("at a cost of 16, where 14 would do").waitFor();
});

test("the pieces in the goal's order win, wherever the gap is", async (t) => {
  const { click, text, board } = await explore(t, "--n 1 --gaps-anywhere");
  await click(1, 3);
  assert.equal(await board(), "BA_");
  assert.match(await text("status"), /You win!.*2 moves, the fewest possible/s);
});

test("a ring is round, fits a phone, and is played past its end with the numbers on show", async (t) => {
  const { page, cell, click, board } = await explore(t, RING, PHONE);
  const frame = await page.locator("#board").boundingBox();
  assert.ok(frame && frame.x >= 0 && frame.x + frame.width <= PHONE.viewport.width);
  for (const number of [1, 2, 3, 4, 5]) {
    const box = await cell(number).boundingBox();
    assert.ok(box);
    const across = box.x + box.width / 2 - frame.x - frame.width / 2;
    const down = box.y + box.height / 2 - frame.y - frame.height / 2;
    assert.ok(Math.abs(Math.hypot(across, down) / frame.width - 0.315) < 0.02, `cell ${number} is off the circle`);
  }
  await click(5);
  assert.equal(await board(), "A4A1A2A3_");
  assert.deepEqual(await page.locator("#goal b:visible").allTextContents(), ["A4", "A3", "A2", "A1"]);
});

test("a knight is dragged to a cell that is a knight's move away", async (t) => {
  const { cell, board, text } = await explore(t, "--puzzle guarini");
  assert.equal(await text("left"), "16");
  await cell(1).dragTo(cell(2));
  assert.equal(await board(), "A_A___B_B");
  await cell(1).dragTo(cell(6));
  assert.equal(await board(), "__A__AB_B");
});
