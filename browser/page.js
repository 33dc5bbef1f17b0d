// Writes pages with the real binary, and opens them from disk in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const BINARY = process.env.FROGSWAP ?? fileURLToPath(new URL("../target/debug/frogswap", import.meta.url));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export const folder = mkdtempSync(join(tmpdir(), "frogswap-"));
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
let pages = 0;

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} args @param {string} [input] */
export function frogswap(args, input) {
  return execFileSync(BINARY, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
}

/**
 * The test fails if the page throws, or asks for anything but itself.
 * @param {import("node:test").TestContext} test
 * @param {string} flags
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function explore(test, flags, options) {
  const file = join(folder, `${++pages}.html`);
  frogswap(["explore", "--out", file, ...flags.split(" ")]);
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ offline: true, ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);

  const cell = (/** @type {number} */ number) => page.locator("#board button").nth(number - 1);
  return {
    page,
    url,
    cell,
    text: (/** @type {string} */ id) => page.locator(`#${id}`).innerText(),
    press: (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click(),
    async click(/** @type {number[]} */ ...numbers) {
      for (const number of numbers) await cell(number).click();
    },
    async keys(/** @type {string[]} */ ...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The pieces that are drawn, with `_` in every other cell. */
    async board() {
      return (await page.locator("#board .disc").allTextContents()).map((piece) => piece || "_").join("");
    },
    moves: () => page.locator("#moves button").allTextContents(),
  };
}
