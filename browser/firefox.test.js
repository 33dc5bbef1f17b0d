// Plays the explorer in Firefox, whose pointer events, clipboard and addresses differ from Chromium's.
// Playwright drives only its own build of Firefox reliably, so this file uses Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { program, writeCourse, writeExplorer } from "./binary.js";

const executablePath = program("FIREFOX", "firefox-esr");
const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 }, timeout: 120_000 });
after(() => browser.close());

const cell = (/** @type {number} */ number) => `#board button:nth-child(${number})`;

/** @param {import("puppeteer-core").Page | import("puppeteer-core").Frame} page @param {string} id */
function text(page, id) {
  return page.$eval(`#${id}`, (element) => /** @type {HTMLElement} */ (element).innerText);
}

/** The test fails if the page throws. @param {import("node:test").TestContext} test @param {string} file */
async function open(test, file) {
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(file).href);
  return page;
}

test("a double click, piece and then gap, a drag and a key each make one move", async (t) => {
  const page = await open(t, writeExplorer("--n 3"));
  await page.click(cell(3), { count: 2 });
  assert.equal(await text(page, "status"), "Move 1: A slides 3→4. 14 moves to go.");
  await page.click(cell(5));
  await page.click(cell(3));
  await page.hover(cell(6));
  await page.mouse.down();
  await page.hover(cell(5));
  await page.mouse.up();
  assert.equal(await text(page, "status"), "Move 3: B slides 6→5. 12 moves to go.");
  await page.focus(cell(4));
  await page.keyboard.press("Enter");
  assert.equal(await text(page, "history"), "A slides 3→4\nB jumps 5→3\nB slides 6→5\nA jumps 4→6");
});

test("the address keeps the game through a reload, and Back undoes a restart", async (t) => {
  const page = await open(t, writeExplorer("--n 3"));
  await page.click(cell(3));
  await page.click(cell(5));
  await page.reload();
  assert.equal(await text(page, "left"), "13");
  await page.click("#restart");
  assert.equal(await text(page, "left"), "15");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => document.getElementById("left")?.textContent === "13");
});

test("the copied moves can be pasted", async (t) => {
  const page = await open(t, writeExplorer("--n 3"));
  await page.click(cell(3));
  await page.click("#copy");
  await page.waitForFunction(() => document.getElementById("copied")?.textContent === "Copied 1 move.");
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.down("Control");
  await page.keyboard.press("v");
  await page.keyboard.up("Control");
  assert.equal(await page.$eval("textarea", (field) => field.value), "3-4");
});

test("it plays in a course's frame", async (t) => {
  const page = await open(t, writeCourse("--n 2", ""));
  const frame = page.frames()[1];
  await frame.click(cell(2));
  await frame.click("#hint");
  assert.equal(await text(frame, "status"), "Hint: B jumps 4→2.");
});

test("a piece that is put back, or let go after Escape, makes no move", async (t) => {
  const page = await open(t, writeExplorer("--n 3"));
  for (const giveUp of [() => page.hover(cell(3)), () => page.keyboard.press("Escape")]) {
    await page.hover(cell(3));
    await page.mouse.down();
    await page.hover(cell(4));
    await giveUp();
    await page.mouse.up();
    assert.equal(await text(page, "left"), "15");
  }
  await page.click(cell(5));
  assert.equal(await text(page, "history"), "B slides 5→4");
});

test("a long row stays still under the mouse", async (t) => {
  const page = await open(t, writeExplorer("--n 30 --only solvable-and-fatal"));
  const scrolled = () => page.$eval("#scroller", (scroller) => scroller.scrollLeft);
  await page.$eval("#scroller", (scroller) => scroller.scrollBy(-250, 0));
  const before = await scrolled();
  await page.click(cell(32));
  assert.deepEqual([await text(page, "history"), await scrolled()], ["B slides 32→31", before]);
});
