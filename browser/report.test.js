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
/** The width of A4 within its margins. */
const PAPER = 700;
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
  crowded: "--a 1..40 --b 1 --distances 2,3 --jump-over any --columns min_moves,solutions",
  rules: "--n 1..4 --rules classic --rules distances=2+3:jump-over=any:backward=none --columns solutions",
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
  const scale = frame.width / (document.querySelector("svg")?.viewBox.baseVal.width ?? NaN);
  const texts = [...document.querySelectorAll("text")].filter((text) => text.textContent?.trim());
  return {
    width: frame.width,
    height: frame.height,
    texts: texts.map((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return { words: text.textContent?.trim() ?? "", size: scale * parseFloat(getComputedStyle(text).fontSize), left, right, top, bottom };
    }),
  };
}

/** Runs in a page, and gives the file that each image shows, and where. @param {HTMLImageElement[]} images */
function measureImages(images) {
  return images.map((image) => {
    const { left, right, height } = image.getBoundingClientRect();
    return { file: image.currentSrc.split("/").at(-1) ?? "", left, right, height };
  });
}

/** Runs in a chart, and gives the share of its area that lies between axes. */
function shareOfPlot() {
  const lines = [...document.querySelectorAll("polyline[stroke='#1A1A1A'][stroke-width='2']")].map((line) => line.getBoundingClientRect());
  const heights = lines.filter(({ width, height }) => width < 2 && height > 50).map(({ height }) => height);
  const widths = lines.filter(({ width, height }) => height < 2 && width > 50).map(({ width }) => width);
  const { width, height } = document.documentElement.getBoundingClientRect();
  return heights.reduce((area, side, index) => area + side * widths[index], 0) / (width * height);
}

for (const study of Object.keys(STUDIES)) {
  test(`${study}: the page fits a phone and a laptop, and its pictures can be read there`, async (t) => {
    const { page, visit } = await read(t, study, 390);
    /** @type {Map<string, number>} */
    const narrowest = new Map();
    for (const width of [1280, 700, 600, 320]) {
      await page.setViewportSize({ width, height: 800 });
      await visit("index.html");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      // The graph is shown as an overview, which links to its full size.
      for (const { file, left, right } of await page.locator(":not(a) > img").evaluateAll(measureImages)) {
        narrowest.set(file, Math.min(right - left, narrowest.get(file) ?? width * 100));
      }
      for (const { file, left, right } of await page.locator("picture img, a img").evaluateAll(measureImages)) {
        assert.ok(left >= 0 && right <= width, `${file} is cut off at ${width}`);
      }
    }
    assert.ok(narrowest.size >= 2);
    for (const [file, shown] of narrowest) {
      await visit(file);
      const { width, texts } = await page.evaluate(measureTexts);
      for (const { words, size } of texts) assert.ok((size * shown) / width >= SMALLEST_TEXT - 0.01, `${file}: ${words}`);
    }
  });

  test(`${study}: on a laptop each chart is a landscape that fills the page, and is mostly plot`, async (t) => {
    const { page, visit } = await read(t, study, 1280);
    const column = await page.locator("h2").first().evaluate((heading) => heading.clientWidth);
    const charts = await page.locator("picture img").evaluateAll(measureImages);
    const captions = await page.locator("picture + figcaption").allTextContents();
    assert.ok(charts.length >= 2);
    for (const [index, { file, left, right, height }] of charts.entries()) {
      assert.ok(right - left === column && height < column, file);
      await visit(file);
      const description = (await page.locator("desc").textContent()) ?? "";
      assert.ok(description.includes("Under the") && captions[index].includes(description), file);
      const { texts } = await page.evaluate(measureTexts);
      assert.ok(!texts.some(({ words }) => words.includes("Under the")), file);
      const share = await page.evaluate(shareOfPlot);
      assert.ok(share > 0.5, `${file}: ${share}`);
    }
  });

  test(`${study}: nothing is cut off in print`, async (t) => {
    const { page } = await read(t, study, PAPER);
    await page.emulateMedia({ media: "print" });
    const parts = await page.locator("img, table, math").evaluateAll((all) => all.map((part) => [part.outerHTML.slice(0, 60), part.getBoundingClientRect().right]));
    assert.deepEqual(parts.filter(([, right]) => Number(right) > PAPER), []);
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

test("a legend breaks a rule set only between its rules", async (t) => {
  const { page, visit } = await read(t, "rules", 320);
  await visit("path-counts-narrow.svg");
  const lines = (await page.evaluate(measureTexts)).texts.map(({ words }) => words);
  assert.ok(lines.includes("backward=none"), lines.join("|"));
});

test("a wide graph is shown whole, and a tap opens it at full size", async (t) => {
  const { page } = await read(t, "grids", 320);
  await page.locator("#graph a img").click();
  await page.waitForURL(/graph\.svg$/);
  assert.ok((await page.evaluate(measureTexts)).width > 2000);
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
