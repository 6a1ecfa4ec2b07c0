// Each value has a symbol as well as a colour.
/** @import { Hint, Value } from "./answers.js" */
import { html } from "./dom.js";

/** @type {Record<Value, string>} */
const SYMBOLS = { win: "▲", "no loss": "≥", draw: "=", "no win": "≤", loss: "▼", unknown: "?" };

/** @param {Hint} hint */
export function drawHint({ value, plies, words }) {
  return html(
    "span",
    { class: "hint", "data-value": value },
    html("b", {}, SYMBOLS[value]),
    html("span", { class: "in-full" }, words),
    html("span", { class: "in-brief" }, plies > 0 && String(plies)),
  );
}

/**
 * The key to the symbols that are on the board.
 * @param {Hint[]} hints
 */
export function drawLegend(hints) {
  const keys = Object.entries(SYMBOLS)
    .filter(([value]) => hints.some((hint) => hint.value === value))
    .map(([value, symbol]) => html("span", { "data-value": value }, `${symbol} ${value}`));
  const note = hints.some(({ value }) => value === "unknown")
    ? "Only what can be proved in a moment is shown."
    : "With best play, counting both sides’ moves.";
  return [...keys, note];
}
