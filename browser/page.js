// Opens pages from disk in headless Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { program, writeExplorer } from "./binary.js";

const browser = await chromium.launch({ executablePath: program("CHROMIUM", "chromium"), args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Where a pointer would aim. @param {import("playwright-core").Locator} locator */
export async function centre(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * The test fails if the page throws, or asks for anything but itself.
 * @param {import("node:test").TestContext} test
 * @param {string} file
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function open(test, file, options) {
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
  return { page, url };
}

/**
 * @param {import("node:test").TestContext} test
 * @param {string} flags
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function explore(test, flags, options) {
  const { page, url } = await open(test, writeExplorer(flags), options);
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
      return (await page.locator("#board .piece b").allTextContents()).map((piece) => piece || "_").join("");
    },
    moves: () => page.locator("#moves button").allTextContents(),
  };
}
