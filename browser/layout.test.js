// What the explorer has in view, on a laptop and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { writeExplorer } from "./binary.js";
import { explore, open, PHONE } from "./page.js";

const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Whether all of an element shows, without the page or any box around it being scrolled. @param {import("playwright-core").Locator} locator */
function isInView(locator) {
  return locator.evaluate(
    (element) => new Promise((resolve) => new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.97)).observe(element)),
  );
}

test("on a laptop the board, the goal and the graph's present board stay in view", async (t) => {
  for (const flags of ["--n 3", "--n 6", "--grid 3x3"]) {
    const { page, press } = await explore(t, flags, { ...LAPTOP, reducedMotion: "reduce" });
    await press("Play a shortest solution");
    await press("Skip to the goal");
    for (const selector of ["h1", "#board", "#goal", "#undo", "#drawing [aria-current]"]) {
      assert.ok(await isInView(page.locator(selector)), `${flags}: ${selector}`);
    }
  }
});

test("on a phone a row is one line, which follows the game, and no text is tiny or cut", async (t) => {
  for (const flags of ["--n 6", "--n 12 --only solvable-and-fatal"]) {
    const { page, press } = await explore(t, flags, { ...PHONE, reducedMotion: "reduce" });
    const boxes = await page.locator("#board button").evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect()));
    assert.ok(boxes.every(({ top, width }) => top === boxes[0].top && width >= 24), flags);
    assert.ok(await isInView(page.locator(".movable").first()), flags);
    await press("Hint");
    assert.ok(await isInView(page.locator(".target")), flags);

    const faults = await page.evaluate(() =>
      [...document.querySelectorAll("h1, h2, p, li, dd, text, small")]
        .filter((text) => text.checkVisibility())
        .filter((text) => parseFloat(getComputedStyle(text).fontSize) < 12 || (!text.closest("#board") && text.getBoundingClientRect().right > 360))
        .map((text) => text.textContent),
    );
    assert.deepEqual(faults, []);
  }
});

test("on a phone the board, the status and Hint are on the first screen", async (t) => {
  const files = ["--puzzle fore-and-aft --only shortest", "--puzzle sliding-tiles", "--puzzle frogs-ring --only shortest"].map(writeExplorer);
  for (const file of files) {
    for (const [width, height] of [[320, 568], [390, 664], [740, 360]]) {
      const { page } = await open(t, file, { ...PHONE, viewport: { width, height } });
      for (const selector of ["#scroller", "#status", "#hint"]) {
        assert.ok(await isInView(page.locator(selector)), `${await page.title()} at ${width}: ${selector}`);
      }
      const [board, status] = [await page.locator("#scroller").boundingBox(), await page.locator("#status").boundingBox()];
      assert.ok(board && status && (board.y + board.height <= status.y || board.x + board.width <= status.x));
    }
  }
});

test("on a phone each board of the map is a finger's target", async (t) => {
  for (const flags of ["--n 3", "--n 1", "--grid 3x3"]) {
    const { page, board } = await explore(t, flags, PHONE);
    const boards = page.locator('#drawing [role="button"]');
    const boxes = await boards.evaluateAll((groups) => groups.map((group) => group.getBoundingClientRect()));
    assert.ok(boxes.every(({ width, height }) => width >= 43.9 && height >= 43.9), flags);
    const start = await board();
    await boards.nth(1).tap({ position: { x: 2, y: 2 } });
    assert.notEqual(await board(), start);
  }
});

test("a grid's numbers keep one place in their cells, and stand apart", async (t) => {
  for (const flags of ["--puzzle fore-and-aft --only shortest", "--grid 3x3 --numbered"]) {
    const { page } = await explore(t, flags, PHONE);
    const cells = await page.locator("#board button").evaluateAll((cells) =>
      cells.map((cell) => {
        const [box, number, name] = [cell, cell.querySelector("small"), cell.querySelector("b")].map((part) => (part ?? cell).getBoundingClientRect());
        const [left, right] = [number.left - box.left, box.right - number.right];
        return { isCentred: Math.abs(left - right) < 1, isApart: left > 12 && name.bottom <= number.top, down: Math.round(number.top - box.top) };
      }),
    );
    for (const cell of cells) assert.deepEqual(cell, { isCentred: true, isApart: true, down: cells[0].down }, flags);
  }
});

test("a move and its return are one arrow with two heads", async (t) => {
  const { page, text } = await explore(t, "--n 2 --rules reversible");
  assert.match(await page.locator("footer").innerText(), /30 boards and 84 moves/);
  assert.equal(await page.locator("#drawing [marker-end]").count(), 42);
  assert.equal(await page.locator("#drawing [marker-start]").count(), 42);
  assert.doesNotMatch(await text("guide"), /too many/);
});

test("a crowded map draws only the moves on offer and a best way on, and says so", async (t) => {
  for (const [flags, first] of /** @type {const} */ ([["--grid 3x3 --gaps 3", 8], ["--puzzle sliding-tiles", 3]])) {
    const { page, click, moves, text } = await explore(t, flags);
    const drawn = () => page.locator("#drawing [data-boards]").evaluateAll((arrows) => arrows.filter((arrow) => getComputedStyle(arrow).display !== "none").map((arrow) => arrow.textContent));
    assert.match(await text("guide"), /too many moves to draw/);
    await click(first);
    const [arrows, offered] = [await drawn(), await moves()];
    assert.ok(arrows.length > offered.length && arrows.length < 20, flags);
    for (const move of offered) assert.ok(arrows.some((arrow) => arrow?.includes(move.split(" ").slice(0, 3).join(" "))), move);
  }
});
