// Plays the explorer as its readers do.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { folder, frogswap, writeCourse } from "./binary.js";
import { explore, open, PHONE } from "./page.js";

test("a game is won by clicking", async (t) => {
  const { click, board, text } = await explore(t, "--n 2");
  assert.deepEqual([await text("left"), await text("paths")], ["8", "2"]);
  await click(1);
  assert.equal(await text("status"), "A on cell 1 cannot move: it may not jump over its own kind.");
  await click(2, 4, 5, 3, 1, 2, 4, 3);
  assert.equal(await board(), "BB_AA");
  assert.match(await text("status"), /^You win!.*Solved in 8 moves, the fewest possible/s);
});

test("the move that lost the game is named, and can be taken back", async (t) => {
  const { click, press, board, text, moves } = await explore(t, "--n 3");
  await click(3);
  assert.deepEqual(await moves(), ["A slides 2→3 fatal", "B jumps 5→3 safe, 13 more"]);
  await click(2, 1);
  assert.match(await text("status"), /^Stuck!.*dead end/s);
  assert.equal(await text("paths"), "0");
  assert.equal(await text("history"), "A slides 3→4\nA slides 2→3 fatal\nA slides 1→2");
  await press("Hint");
  assert.equal(await text("status"), "Stuck!\nMove 2, A slides 2→3, lost the game. Try B jumps 5→3 instead.");
  await press("Undo");
  assert.equal(await board(), "A_AABBB");
  await press("Go back to before it");
  assert.equal(await board(), "AA_ABBB");
  await press("Restart");
  assert.equal(await board(), "AAA_BBB");
});

test("a grid is played by keyboard, with a choice of target", async (t) => {
  const { page, keys, cell, board, text } = await explore(t, "--start A_/_B");
  await keys("Tab", "Enter");
  assert.equal(await text("status"), "Choose where it goes: cell 2 or 3.");
  assert.equal(await cell(3).getAttribute("aria-label"), "gap 3, row 2, column 1, target");
  await keys("Escape", "ArrowDown", "Enter");
  assert.equal(await board(), "A__B");
  await keys("ArrowUp", "Space", "ArrowDown", "Enter");
  assert.equal(await board(), "__AB");
  await keys("u", "h");
  assert.equal(await text("status"), "Hint: A slides 1→2.");

  // The list of moves is made anew after each, and the focus stays on it, where Enter plays nothing.
  await page.locator("#moves button").first().focus();
  await keys("Enter", "Enter");
  assert.equal(await page.locator("#history li").count(), 1);
  await keys("Tab", "Enter");
  assert.equal(await page.locator("#history li").count(), 2);
});

test("a shortest solution plays from the present board, and can be paused", async (t) => {
  const { page, click, press, board, text } = await explore(t, "--n 2");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await click(4);
  await press("Play a shortest solution");
  await page.clock.runFor(600);
  await press("Pause");
  await page.clock.runFor(5000);
  assert.equal(await text("left"), "5");
  await press("Play a shortest solution");
  await page.clock.runFor(5000);
  assert.equal(await board(), "BB_AA");
  assert.match(await text("history"), /^B slides 4→3/);
});

test("a hidden analysis gives nothing away", async (t) => {
  const { page, click, text } = await explore(t, "--n 3 --hide-analysis");
  const shown = () => page.locator("main > :not(footer):visible").allInnerTexts();
  await click(3, 2);
  assert.doesNotMatch((await shown()).join(), /fatal|safe|lost|reach|to go/i);
  await page.getByLabel("Show the analysis").check();
  await page.reload();
  assert.match(await text("loss"), /Move 2/);
});

test("the drawing follows the game, and leads it", async (t) => {
  const { page, click, keys, board } = await explore(t, "--n 3");
  const present = async () => (await page.locator("#drawing [aria-current] title").textContent())?.split("\n")[0];
  await click(3, 5);
  assert.equal(await present(), "AABA_BB");
  assert.equal((await page.locator("#trail").getAttribute("points"))?.split(" ").length, 3);
  // Onward, back, and on another branch.
  for (const chosen of ["BBB_AAA", "AA_ABBB", "AAABBB_"]) {
    await page.getByRole("button", { name: chosen }).click();
    assert.deepEqual([await board(), await present()], [chosen, chosen]);
  }
  await keys("ArrowUp", "Enter");
  assert.equal(await board(), "AAABB_B");
});

test("the address keeps the game, as far as it can be played", async (t) => {
  const { page, url, click, board, text } = await explore(t, "--n 3");
  await click(3, 5);
  await page.reload();
  assert.deepEqual([page.url(), await board()], [`${url}#moves=3-4,5-3`, "AABA_BB"]);
  await page.goto(`${url}#moves=5-4,1-7,3-5`);
  await page.getByText("Move 2 in the address cannot be played").waitFor();
  assert.equal(await board(), "AAAB_BB");
  assert.equal(await text("left"), "14");
});

test("the addresses of version 0.1 open their games", async (t) => {
  const released = readFileSync(new URL("../tests/fixtures/f839ce5/addresses.tsv", import.meta.url), "utf8");
  for (const [flags, fragment, expected, analysis] of released.trim().split("\n").slice(1).map((line) => line.split("\t"))) {
    const { page, url, board } = await explore(t, flags);
    await page.goto(url + fragment);
    await page.reload();
    const isShown = await page.locator("#analysis").isVisible();
    assert.deepEqual([await board(), isShown ? "shown" : "hidden", page.url()], [expected, analysis, url + fragment]);
  }
});

test("the address catches up with more changes than a browser allows", async (t) => {
  const { page, url, click } = await explore(t, "--n 1");
  await click(1, 3);
  await page.evaluate(() => {
    for (const key of "ur".repeat(150) + "u") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await page.waitForURL(`${url}#moves=1-2`);
});

test("it plays in a course's frame, which has no address", async (t) => {
  for (const attributes of ["", 'sandbox="allow-scripts"']) {
    const { page, url } = await open(t, writeCourse("--n 2", attributes));
    const frame = page.frameLocator("iframe");
    await frame.locator("#board button").nth(1).click();
    await frame.locator("#hint").click();
    assert.equal(await frame.locator("#status").innerText(), "Hint: B jumps 4→2.");
    assert.equal(page.url(), url);
  }
});

test("a report's explorer leads back to the report, and no other has a link", async (t) => {
  frogswap(["report", "--n", "2", "--columns", "states", "--out", "report"]);
  const { page, url } = await open(t, join(folder, "report/explorer.html"));
  const link = page.getByRole("link", { name: "Back to the report" });
  assert.equal(await link.evaluate((link) => /** @type {HTMLAnchorElement} */ (link).href), new URL("index.html", url).href);
  assert.equal(await (await explore(t, "--n 2")).page.getByRole("link").count(), 0);
});

test("Fore and Aft is solved, and check accepts the copied moves", async (t) => {
  const { page, press, text } = await explore(t, "--puzzle fore-and-aft", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.equal(await text("paths"), "77,742,068");
  await press("Play a shortest solution");
  await press("Skip to the goal");
  await press("Copy the moves");
  await page.getByText("Copied 46 moves.").waitFor();
  const command = (await page.locator("#command").textContent()) ?? "";
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(frogswap(command.replaceAll('"', "").split(" ").slice(1), copied), /^solved/);
});

test("check names the fatal move of a copied game as the page does", async (t) => {
  const { page, click, text } = await explore(t, "--n 3");
  await click(3, 5, 4);
  assert.match(await text("blame"), /^Move 3, A slides 4→5, lost/);
  const command = ((await page.locator("#command").textContent()) ?? "").replaceAll('"', "").split(" ").slice(1);
  assert.match(frogswap(command, await page.locator("#attempt").inputValue()), /move 3 lost the game: A slides 4→5/);
});

test("a long row is played by touch on a phone, up to its fatal move", async (t) => {
  const { page, cell, text } = await explore(t, "--n 30 --only solvable-and-fatal", PHONE);
  assert.equal(await text("left"), "960");
  await cell(30).tap();
  await cell(29).tap();
  assert.match(await text("status"), /lost, and this page follows it no further/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("a move that leaves the shortest solutions is called that, and not fatal", async (t) => {
  const { page, click, press, text, moves } = await explore(t, "--n 2 --rules back-slide --only shortest");
  await click(2);
  assert.deepEqual(await moves(), ["A slides 1→2 off the optimum", "A slides 3→2 off the optimum", "B jumps 4→2 optimal, 6 more"]);
  await click(3, 3);
  assert.match(await text("status"), /^Off the optimum.*might still win/s);
  assert.match(await text("blame"), /^Move 2, A slides 3→2, is on no shortest solution/);
  assert.doesNotMatch((await page.locator("main").textContent()) ?? "", /fatal|lost|loses/i);
  await press("Go back to before it");
  await press("Play a shortest solution");
  await press("Skip to the goal");
  assert.match(await text("status"), /Solved in 8 moves/);
});

test("a puzzle without a solution says so, under any name", async (t) => {
  const name = "</script><img src=x onerror=alert(1)><!--";
  writeFileSync(join(folder, "list.csv"), `name,start,goal\n${name},_AABB,reverse\n`);
  const { page, text } = await explore(t, "--puzzles list.csv");
  assert.equal(await page.locator("h1").innerText(), `Toads and Frogs ${name}`);
  assert.equal(await text("blame"), "This puzzle has no solution.");
  const part = await explore(t, "--start A_AABB --goal reverse --only solvable-and-fatal");
  assert.match(await part.text("status"), /^No solution/);
});

test("axe finds no barrier, on a desktop or a phone", async (t) => {
  for (const options of [{}, PHONE]) {
    const { page, click } = await explore(t, "--n 2", options);
    await click(2, 1);
    await page.evaluate(axe.source);
    const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  }
});
