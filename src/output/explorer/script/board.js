// The board that is played on, and the small one that shows the goal.
/* exported BoardView */

/** @type {Record<string, string>} */
const CELL_NAMES = { A: "A", B: "B", _: "gap", "#": "wall" };

/** A row of more cells than this goes on in further lines where the screen is narrow. */
const LONGEST_UNBROKEN_ROW = 11;

class BoardView {
  /** @param {GraphData} data @param {(cell: number) => void} choose */
  constructor({ width, goal }, choose) {
    this.width = width;
    this.isRow = width === goal.length;
    this.buttons = [...goal].map((_, cell) => {
      const button = make("button", "cell", make("span", "disc"), " ", make("small", "", String(cell + 1)));
      button.addEventListener("click", () => choose(cell));
      return button;
    });
    this.layOut(part("board"), this.buttons);
    this.layOut(
      part("goal"),
      [...goal].map((symbol) => BoardView.fill(make("span", "cell", make("span", "disc")), symbol)),
    );
    this.tabStop = new TabStop(this.buttons, (cell, across, down) => cell + across + down * width);
  }

  /** @param {HTMLElement} holder @param {HTMLElement[]} cells */
  layOut(holder, cells) {
    holder.style.setProperty("--columns", String(this.width));
    holder.classList.toggle("long", this.isRow && this.width > LONGEST_UNBROKEN_ROW);
    holder.append(...cells);
  }

  /** @param {Game} game @param {number | undefined} chosen A piece with several moves. @param {Move} [hint] */
  show(game, chosen, hint) {
    const moves = game.edges.map((edge) => edge.move);
    game.cells.forEach((symbol, cell) => {
      const marks = Object.entries({
        movable: moves.some((move) => move.from === cell),
        chosen: cell === chosen,
        target: moves.some((move) => move.from === chosen && move.to === cell),
        hinted: cell === hint?.from || cell === hint?.to,
      }).flatMap(([mark, applies]) => (applies ? [mark] : []));
      const button = BoardView.fill(this.buttons[cell], symbol);
      button.className = ["cell", ...marks].join(" ");
      button.setAttribute("aria-label", [`${CELL_NAMES[symbol]} ${this.place(cell)}`, ...marks].join(", "));
    });
  }

  /** @param {number} cell */
  place(cell) {
    const number = String(cell + 1);
    return this.isRow ? number : `${number}, row ${Math.floor(cell / this.width) + 1}, column ${(cell % this.width) + 1}`;
  }

  /** @param {HTMLElement} cell @param {string} symbol */
  static fill(cell, symbol) {
    cell.dataset.holds = CELL_NAMES[symbol];
    cell.children[0].textContent = "AB".includes(symbol) ? symbol : "";
    return cell;
  }
}
