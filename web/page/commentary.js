// What the page says about a game, and the scoreboard.
/** @import { Review, Thought, View } from "./answers.js" */
/** @import { Player } from "./play_settings.js" */
import { NOBODY } from "./answers.js";
import { html, sentence } from "./dom.js";
import { drawMark } from "./marks.js";
import { YOU } from "./play_settings.js";

/**
 * @param {Player} player
 * @param {string} verb
 */
function does({ name }, verb) {
  return `${name} ${verb}${name === YOU ? "" : "s"}`;
}

/**
 * @param {View} view
 * @param {Player[]} players
 */
export function statusOf({ isOver, mover, winner, series }, players) {
  if (!isOver) {
    const { name, isPerson } = players[mover];
    if (!isPerson) return `${name} is thinking…`;
    return name === YOU ? "Your turn" : `${name}’s turn`;
  }
  if (series.bestOf > 1 && series.isOver)
    return series.winner === NOBODY
      ? "The series is drawn"
      : `${does(players[series.winner], "win")} the series!`;
  return winner === NOBODY ? "Tie game!" : `${does(players[winner], "win")}!`;
}

/** @param {View} view */
export function goalOf({ rules, series }) {
  const length = series.bestOf > 1 ? ` · best of ${series.bestOf}` : "";
  return rules.replace("x", "×") + length;
}

/**
 * @param {View} view
 * @param {Player[]} players
 */
export function caveatsOf({ caveats }, players) {
  return caveats.flatMap((text, side) => (text ? `${players[side].name}: ${text}.` : [])).join(" ");
}

/**
 * @param {Player} player
 * @param {number} cell
 */
export function moveOf(player, cell) {
  return `${does(player, "play")} ${cell}`;
}

/**
 * @param {Player} player
 * @param {Thought} thought
 */
export function reasonOf(player, thought) {
  if (thought.forfeits) return `${does(player, "forfeit")}. ${sentence(thought.why)}`;
  return moveOf(player, thought.cell) + (thought.why ? `, because ${thought.why}.` : ".");
}

/**
 * @param {View} view
 * @param {Player[]} players
 * @param {Review} review
 */
export function reviewOf({ game, winner }, players, { ply, missed, better }) {
  if (ply < 0) return "No move is to blame: best play would have won against any.";
  const slip = `${players[1 - winner].name} lost it at move ${ply + 1}, by playing ${game.moves[ply].cell}.`;
  if (missed === "unknown") return `${slip} A quick search still saw hope in ${better}.`;
  return `${slip} Playing ${better} would have ${missed === "win" ? "won" : "held the draw"}.`;
}

/**
 * @param {View} view
 * @param {Player[]} players
 */
export function scoreOf({ series }, players) {
  const wins = players.map(({ name }, side) => `${name} ${series.wins[side]}`);
  return `Score: ${wins.join(", ")}, ties ${series.ties}.`;
}

/**
 * @param {View} view
 * @param {Player[]} players
 */
export function drawScore({ series, isOver, mover, winner }, players) {
  const [one, other] = players.map(({ name, mark }, side) => {
    const active = side === (isOver ? winner : mover);
    return html(
      "div",
      { class: `player side-${side}${active ? " active" : ""}` },
      drawMark(side, mark),
      html("bdi", {}, name),
      html("span", { class: "unseen" }, `plays ${mark}. Wins:`),
      html(
        "b",
        {},
        String(series.wins[side]),
        series.bestOf > 1 && html("small", {}, ` of ${series.winsNeeded}`),
      ),
    );
  });
  const ties = html("div", { class: "ties" }, "ties", html("b", {}, String(series.ties)));
  return [one, ties, other];
}
