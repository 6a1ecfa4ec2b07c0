/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { button, compare, native, PAGE, play, setUpGame, shows, visit } from "./visitor.js";

test("the page is under 300 KB", () => {
  const { size } = statSync(PAGE);
  assert(size < 300_000, `it has ${size} bytes`);
});

visit("the menus hold every player of the native program", async (page) => {
  const menu = page.locator("#play select").first();
  const offered = await menu
    .locator("option")
    .evaluateAll((options) => options.map((option) => option.getAttribute("value")));
  /** @type {{ name: string }[]} */
  const players = native("players").players;
  assert.deepEqual(offered.sort(), players.map(({ name }) => name).sort());
});

/** @param {Page} page */
async function checkAccessibility(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.flatMap(({ help, nodes }) => nodes.map(({ target }) => `${help}: ${target}`)),
    [],
  );
}

for (const colorScheme of /** @type {const} */ (["light", "dark"]))
  visit(
    `axe finds no barrier in the ${colorScheme} page`,
    async (page) => {
      await setUpGame(page, { "Played by": ["human", "human"] });
      await play(page, [0, 3, 1, 4]);
      await button(page, "Hints").click();
      await shows(page, "#legend", "loss");
      await checkAccessibility(page);
      await compare(page, { "Strategy X": "rules", Games: "100" });
      await shows(page, "#match", "Elo");
      await shows(page, "#audit-1", "mistake");
      await checkAccessibility(page);
    },
    { colorScheme },
  );
