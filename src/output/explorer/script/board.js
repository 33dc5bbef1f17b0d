// The board that is played on, and the small one that shows the goal.
/* exported BoardView */

/** @type {Record<string, string>} */
const CELL_NAMES = { A: "A", B: "B", _: "gap", "#": "wall" };

const MOVE_MS = 320;

class BoardView {
  /** @param {GraphData} data @param {Pointer} pointer @param {(cell: number) => void} choose */
  constructor({ width, goal: goalText, ring }, pointer, choose) {
    const goal = Graph.cells(goalText);
    this.pointer = pointer;
    this.width = width;
    this.isRow = width === goal.length;
    this.buttons = goal.map((_, cell) => {
      const button = make("button", "cell", BoardView.piece(), " ", make("small", "", String(cell + 1)));
      onPress(button, () => choose(cell));
      return button;
    });
    part("board").append(...this.buttons);
    const goalCells = goal.map((symbol) => BoardView.fill(make("span", "cell", BoardView.piece()), symbol));
    part("goal").append(...goalCells);
    for (const [cell, [across, down]] of (ring ?? []).entries()) {
      const place = { left: `${100 * across}%`, top: `${100 * down}%` };
      Object.assign(this.buttons[cell].style, place);
      Object.assign(goalCells[cell].style, place);
    }
    this.tabStop = new TabStop(this.buttons, (cell, across, down) =>
      ring ? (cell + across + down + width) % width : cell + across + down * width,
    );
    const scroller = part("scroller");
    new ResizeObserver(() => scroller.classList.toggle("fits", scroller.scrollWidth <= scroller.clientWidth)).observe(scroller);
    /** @type {string[]} The symbols that are on show. */
    this.cells = [];
  }

  /** @param {Game} game @param {Edge[]} ringed The moves of the chosen piece, or the hint. @param {boolean} isHint */
  show(game, ringed, isHint) {
    const { edges, cells } = game;
    cells.forEach((symbol, cell) => {
      const chosen = ringed.some(({ move }) => move.from === cell);
      const target = ringed.some(({ move }) => move.to === cell);
      const movable = edges.some(({ move }) => move.from === cell);
      const states = Object.entries({ movable, chosen, target, hinted: isHint && (chosen || target) });
      const marks = states.flatMap(([mark, applies]) => (applies ? [mark] : []));
      const button = BoardView.fill(this.buttons[cell], symbol);
      button.className = ["cell", ...marks].join(" ");
      button.setAttribute("aria-label", [`${CELL_NAMES[symbol] ?? symbol} ${this.place(cell)}`, ...marks].join(", "));
    });

    // A move, and its undoing, change two cells.
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== this.cells[cell]);
    const [from, to] = [changed.find((cell) => cells[cell] === "_"), changed.find((cell) => this.cells[cell] === "_")];
    if (changed.length === 2 && from !== undefined && to !== undefined) this.animateMove(from, to);
    this.cells = cells;
    const centre = ringed[0]?.move.to ?? from;
    if (centre !== undefined) this.pointer.reveal(part("scroller"), this.buttons[centre]);
  }

  /** A slide stays flat, and a jump rises. @param {number} from @param {number} to */
  animateMove(from, to) {
    const [source, target] = [from, to].map((cell) => this.buttons[cell].getBoundingClientRect());
    const [x, y] = [source.x - target.x, source.y - target.y];
    const rise = Math.hypot(x, y) > 1.5 * Math.max(target.width, y ? target.height : 0) ? 1 : 0;
    const frames = [0, 0.25, 0.5, 0.75, 1].map((done) => {
      const height = rise * 4 * done * (1 - done);
      const lift = height * target.width * (this.isRow ? 0.6 : 0.2);
      return { translate: `${x * (1 - done)}px ${y * (1 - done) - lift}px`, scale: 1 + height / 6, zIndex: 2 };
    });
    this.animate(to, frames);
  }

  /** Shakes a piece that cannot move. @param {number} cell */
  shake(cell) {
    this.animate(cell, [0, -8, 8, -5, 0].map((degrees) => ({ rotate: `${degrees}deg` })));
  }

  /** A piece that was dragged is in its place already. @param {number} cell */
  settle(cell) {
    for (const animation of this.buttons[cell].children[0].getAnimations()) animation.cancel();
  }

  /** @param {number} cell @param {Keyframe[]} frames */
  animate(cell, frames) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.buttons[cell].children[0].animate(frames, { duration: MOVE_MS, easing: "ease-in-out" });
  }

  /** @param {number} cell */
  place(cell) {
    const number = String(cell + 1);
    return this.isRow ? number : `${number}, row ${Math.floor(cell / this.width) + 1}, column ${(cell % this.width) + 1}`;
  }

  static piece() {
    return make("span", "piece", /** @type {HTMLTemplateElement} */ (part("animal")).content.cloneNode(true), make("b", ""));
  }

  /** @param {HTMLElement} cell @param {string} symbol */
  static fill(cell, symbol) {
    cell.dataset.holds = CELL_NAMES[symbol[0]];
    cell.getElementsByTagName("b")[0].textContent = "AB".includes(symbol[0]) ? symbol : "";
    return cell;
  }
}
