// The board that people play on: a grid of buttons with one tab stop, steered by the arrow keys.
/** @import { Game, Hint } from "./answers.js" */
import { fill, html, setAvailable } from "./dom.js";
import { drawHint } from "./hints.js";
import { drawLines, drawMark } from "./marks.js";

export class Board {
  #frame;
  #onPick;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #rows = 0;
  #columns = 0;
  #overlay = html("div");

  /**
   * @param {HTMLElement} frame
   * @param {(cell: number) => void} onPick
   */
  constructor(frame, onPick) {
    this.#frame = frame;
    this.#onPick = onPick;
  }

  /**
   * @param {Game} game
   * @param {{ marks: string[], hints: Hint[], open: boolean }} look `open` if a person is to move.
   */
  show(game, { marks, hints, open }) {
    if (game.rows !== this.#rows || game.columns !== this.#columns) this.#build(game);
    const inLine = game.lines.flat();
    for (const [cell, button] of this.#buttons.entries()) {
      const move = game.moves.find((each) => each.cell === cell);
      const hint = hints.find((each) => each.cell === cell);
      const isLast = move !== undefined && move === game.moves.at(-1);

      // A mark that is already there stays, so that it is not animated again.
      const content = move ? `${move.side} ${marks[move.side]}` : (hint?.words ?? "");
      if (button.dataset.content !== content)
        fill(button, move ? drawMark(move.side, marks[move.side]) : hint && drawHint(hint));
      button.dataset.content = content;

      button.className = move ? `cell side-${move.side}` : "cell";
      button.classList.toggle("last", isLast);
      button.classList.toggle("in-line", inLine.includes(cell));
      setAvailable(button, open && !move);
      const label = [
        `Cell ${cell}`,
        move ? marks[move.side] : "empty",
        hint?.words,
        isLast && "last move",
        inLine.includes(cell) && "in the line",
      ];
      button.setAttribute("aria-label", label.filter(Boolean).join(", "));
    }
    if (this.#overlay.dataset.cells !== inLine.join()) fill(this.#overlay, drawLines(game));
    this.#overlay.dataset.cells = inLine.join();
  }

  /** @param {Game} game */
  #build({ rows, columns }) {
    this.#rows = rows;
    this.#columns = columns;
    this.#buttons = Array.from({ length: rows * columns }, (_, cell) => this.#makeButton(cell));
    const label = `Board, ${rows} rows by ${columns} columns`;
    const grid = html("div", { role: "grid", "aria-label": label });
    for (let first = 0; first < rows * columns; first += columns) {
      const buttons = this.#buttons.slice(first, first + columns);
      const cells = buttons.map((button) => html("div", { role: "gridcell" }, button));
      grid.append(html("div", { role: "row" }, ...cells));
    }
    this.#frame.setAttribute("style", `--rows: ${rows}; --columns: ${columns}`);
    fill(this.#frame, this.#overlay, grid);
  }

  /** @param {number} cell */
  #makeButton(cell) {
    const button = html("button", { type: "button", "data-cell": cell, tabindex: cell ? -1 : 0 });
    button.onclick = () => this.#onPick(cell);
    button.onfocus = () => {
      for (const other of this.#buttons) other.tabIndex = other === button ? 0 : -1;
    };
    button.onkeydown = (event) => {
      const target = this.#neighbour(cell, event.key);
      if (target === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#buttons[target].focus();
    };
    return button;
  }

  /**
   * @param {number} cell
   * @param {string} key
   */
  #neighbour(cell, key) {
    const columns = this.#columns;
    const rowStart = cell - (cell % columns);
    const rowEnd = rowStart + columns - 1;
    return new Map([
      ["ArrowLeft", Math.max(cell - 1, rowStart)],
      ["ArrowRight", Math.min(cell + 1, rowEnd)],
      ["ArrowUp", cell >= columns ? cell - columns : cell],
      ["ArrowDown", cell + columns < this.#buttons.length ? cell + columns : cell],
      ["Home", rowStart],
      ["End", rowEnd],
    ]).get(key);
  }
}
