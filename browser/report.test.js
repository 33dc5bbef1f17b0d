// Reads reports as their readers do, on a phone and on a laptop.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { folder, frogswap } from "./binary.js";
import { open } from "./page.js";

const SMALLEST_TEXT = 11;
const NAMES = [
  "A long name of a puzzle with number ONE in the middle and the same ending",
  "A long name of a puzzle with number TWO in the middle and the same ending",
  "蛙跳びパズル・とても長い日本語の名前その一・蛙跳びパズルの問題集より",
  "WWWWWWWWWWMMMMMMMMMMWWWWWWWWWWMMMMMMMM",
];
const STARTS = ["AA_BB", "AAA_BB", "AB_AB", "AAA_BBB"];
writeFileSync(join(folder, "names.csv"), ["name,start,goal", ...NAMES.map((name, index) => `${name},${STARTS[index]},reverse`)].join("\n"));

/** Each study has another layout of its charts. */
const STUDIES = {
  lines: "--n 1..5 --gaps 1..3",
  theorem: "--n 1..6 --expect edges=fib((n+1)/2)^2 --expect min_moves<=2^n",
  maps: "--a 1..8 --b 1..8 --columns solutions,states --expect solutions=fib(n+2)",
  names: "--puzzles names.csv --rules classic --rules reversible",
  grids: "--grid 3,5x3,5 --columns min_moves",
  giants: "--n 1,10,100,1000,10000 --columns states,min_moves",
};
for (const [study, flags] of Object.entries(STUDIES)) {
  const write = () => frogswap(["report", "--out", study, ...flags.split(" ")]);
  // Each conjecture here fails, so that there are misses to mark.
  if (flags.includes("--expect")) assert.throws(write, { status: 1 });
  else write();
}

/** @param {import("node:test").TestContext} test @param {string} study @param {number} width */
async function read(test, study, width) {
  // The page may ask for any file of its folder.
  const { page } = await open(test, join(folder, study, "/"), { viewport: { width, height: 800 } });
  const visit = (/** @type {string} */ file) => page.goto(pathToFileURL(join(folder, study, file)).href);
  await visit("index.html");
  return { page, visit };
}

/** Runs in a picture, and gives its texts with their sizes and their boxes. */
function measureTexts() {
  const frame = document.documentElement.getBoundingClientRect();
  const texts = [...document.querySelectorAll("text")].filter((text) => text.textContent?.trim());
  return {
    width: frame.width,
    height: frame.height,
    texts: texts.map((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return { words: text.textContent?.trim() ?? "", size: parseFloat(getComputedStyle(text).fontSize), left, right, top, bottom };
    }),
  };
}

for (const study of Object.keys(STUDIES)) {
  test(`${study}: the page fits a phone and a laptop, and its pictures can be read there`, async (t) => {
    const { page, visit } = await read(t, study, 390);
    /** @type {Map<string, number>} */
    const narrowest = new Map();
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 800 });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      const shown = await page.locator("img").evaluateAll((all) => all.map((img) => ({ file: img.getAttribute("src") ?? "", width: img.clientWidth })));
      for (const { file, width } of shown) narrowest.set(file, Math.min(width, narrowest.get(file) ?? width));
    }
    assert.ok(narrowest.size >= 2);
    for (const [file, shown] of narrowest) {
      await visit(file);
      const { width, texts } = await page.evaluate(measureTexts);
      for (const { words, size } of texts) assert.ok((size * shown) / width >= SMALLEST_TEXT, `${file}: ${words}`);
    }
  });

  test(`${study}: labels stay within their picture, and apart`, async (t) => {
    const { page, visit } = await read(t, study, 1280);
    for (const file of readdirSync(join(folder, study)).filter((file) => file.endsWith(".svg"))) {
      await visit(file);
      const { width, height, texts } = await page.evaluate(measureTexts);
      for (const [index, text] of texts.entries()) {
        assert.ok(text.left >= 0 && text.right <= width && text.top >= 0 && text.bottom <= height, `${file}: ${text.words}`);
        // A line's box is taller than its letters.
        const slack = text.size / 4;
        const covered = texts.slice(0, index).find(
          (other) => other.left < text.right && text.left < other.right && other.top < text.bottom - slack && text.top + slack < other.bottom,
        );
        assert.equal(covered?.words, undefined, `${file}: ${text.words}`);
      }
    }
  });
}

test("long names are whole in charts and in the table", async (t) => {
  const { page, visit } = await read(t, "names", 390);
  const labels = ["classic", "reversible"].flatMap((rules) => NAMES.map((name) => `${name} [${rules}]`));
  assert.deepEqual(await page.locator("#counts tbody th").allTextContents(), labels);
  await visit("path-counts.svg");
  const drawn = (await page.evaluate(measureTexts)).texts.map(({ words }) => words).join("");
  for (const label of labels) assert.ok(drawn.replaceAll(" ", "").includes(label.replaceAll(" ", "")), label);
});

test("on a phone the table shows the solutions, and its names stay while it scrolls", async (t) => {
  const { page } = await read(t, "lines", 390);
  const rightEdge = (/** @type {string} */ selector) => page.locator(selector).first().evaluate((cell) => cell.getBoundingClientRect().right);
  assert.ok((await rightEdge("#counts th:text-is('solutions')")) <= 390);
  const before = await rightEdge("#counts tbody th");
  assert.ok(await page.locator("#counts .scroll").evaluate((box) => (box.scrollTo(500, 0), box.scrollLeft > 0)));
  assert.equal(await rightEdge("#counts tbody th"), before);
});

test("a formula keeps its brackets", async (t) => {
  const { page } = await read(t, "theorem", 1280);
  assert.match((await page.locator("#conjectures li").first().textContent()) ?? "", /edges=fib\(n\+12\)2/);
});

test("a report passes the checks of accessibility", async (t) => {
  for (const study of ["theorem", "grids"]) {
    const { page } = await read(t, study, 390);
    await page.evaluate(axe.source);
    const { violations } = /** @type {import("axe-core").AxeResults} */ (await page.evaluate("axe.run()"));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`), []);
  }
});
