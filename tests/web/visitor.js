// Opens the built page from disk in headless Chromium, and does what a visitor would.
/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { TTT_PAGE, TTT_BINARY } = process.env;
assert(TTT_PAGE && TTT_BINARY, "run these tests with scripts/web --test");

export const PAGE = TTT_PAGE;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
});
after(() => browser.close());

/**
 * Runs the native program, and gives its JSON.
 * @param {string[]} words
 */
export const native = (...words) =>
  JSON.parse(execFileSync(TTT_BINARY, [...words, "--format", "json"], { encoding: "utf8" }));

/**
 * A test with a fresh page. It also fails on any error in the page, or any request but its own.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} [device]
 */
export function visit(name, body, device) {
  test(name, async (running) => {
    const context = await browser.newContext({ offline: true, reducedMotion: "reduce", ...device });
    running.after(() => context.close());
    const address = pathToFileURL(PAGE).href;
    /** @type {string[]} */
    const trouble = [];
    context.on("request", (request) => {
      const url = request.url();
      if (url !== address && !url.startsWith("blob:")) trouble.push(`a request for ${url}`);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    await page.goto(address);
    await status(page, "Your turn");
    await body(page);
    assert.deepEqual(trouble, []);
    assert.equal(await page.locator("#failure").textContent(), "");
  });
}

/**
 * Waits for an element to hold some text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} hasText
 */
export const shows = (page, selector, hasText) =>
  page.locator(selector).filter({ hasText }).first().waitFor();

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const status = (page, text) => shows(page, "#status", text);

/** @type {(page: Page, name: string) => Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @type {(page: Page, number: number) => Locator} */
export const cell = (page, number) => page.locator(`[data-cell="${number}"]`);

/**
 * Sets the fields of a form by their labels. A label that both sides have takes a pair of values.
 * @param {Locator} form
 * @param {Record<string, string | string[]>} values
 */
export async function set(form, values) {
  for (const [label, value] of Object.entries(values))
    for (const [side, text] of [value].flat().entries()) {
      const control = form.getByLabel(label, { exact: true }).nth(side);
      if (await control.evaluate((element) => element.matches("select"))) {
        await control.selectOption(text);
      } else {
        await control.fill(text);
        await control.blur();
      }
    }
}

/**
 * @param {Page} page
 * @param {Record<string, string | string[]>} values
 */
export async function setUpGame(page, values) {
  if (await page.locator("#play-form").isHidden())
    await page.getByText("Players and rules").click();
  await set(page.locator("#play-form"), values);
}

/**
 * @param {Page} page
 * @param {Record<string, string | string[]>} values
 */
export async function compare(page, values) {
  await page.getByRole("tab", { name: "Compare" }).click();
  if (await page.getByLabel("Seed").isHidden()) await page.getByText("Board and match").click();
  await set(page.locator("#compare-form"), values);
}

/**
 * Plays the cells in turn, each once it is available.
 * @param {Page} page
 * @param {number[]} cells
 * @param {"click" | "tap"} how
 */
export async function play(page, cells, how = "click") {
  for (const number of cells) {
    await cell(page, number)[how]();
    await cell(page, number).locator(".mark").waitFor();
  }
}
