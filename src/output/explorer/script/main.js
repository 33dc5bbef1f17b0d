// Joins the controls, the game and the address.

/** A solution that plays itself waits this long between moves. */
const PAUSE_MS = 500;

/**
 * @typedef {object} Moment What an action leaves on show, until the next.
 * @property {Edge[]} [ringed] The moves of the chosen piece, or the hint.
 * @property {boolean} [isHint]
 * @property {number} [landed] The cell into which a single click has just moved a piece.
 * @property {number} [timer] It is set while a solution plays itself.
 * @property {string} [remark]
 */

class Explorer {
  /** @param {GraphData} data */
  constructor(data) {
    this.game = new Game(new Graph(data));
    this.address = new Address();
    this.boardView = new BoardView(data, (cell) => this.choose(cell));
    const holder = document.getElementById("drawing");
    this.drawing = holder && new Drawing(holder, (board) => this.leap(() => this.game.goTo(board)));
    this.analysed = /** @type {HTMLInputElement} */ (part("analysed"));
    this.solveLabel = part("solve").textContent;
    /** @type {Moment} */
    this.moment = {};
  }

  start() {
    const { game } = this;
    const undo = () => (game.undo(), this.show());
    const redo = () => (game.redo(), this.show());
    // These two are meant to be clicked in quick succession.
    part("undo").addEventListener("click", undo);
    part("redo").addEventListener("click", redo);
    const buttons = {
      restart: () => this.leap(() => game.keep(0)),
      retry: () => this.leap(() => game.keep(game.fatalIndex)),
      skip: () => this.leap(() => game.finish()),
      hint: () => this.hint(),
      solve: () => (this.moment.timer ? this.show() : this.playSolution()),
      copy: () => this.copy(),
    };
    for (const [id, action] of Object.entries(buttons)) onPress(part(id), action);

    /** @type {Record<string, (() => void) | undefined>} */
    const keys = { u: undo, r: redo, h: buttons.hint, escape: () => this.show() };
    document.addEventListener("keydown", (event) => {
      if (isPlainKey(event)) keys[event.key.toLowerCase()]?.();
    });
    watchDrags(this.boardView.buttons, (from) => this.select(from), (from, to) => this.drop(from, to));
    this.analysed.addEventListener("change", () => this.show());
    window.addEventListener("hashchange", () => this.readAddress((path) => game.change(path)));
    this.readAddress((path) => (game.path = path));
  }

  /** @param {Edge} edge @param {Moment} [moment] */
  play(edge, moment) {
    this.game.play(edge);
    this.show(moment);
  }

  /** Makes a change of many moves at once, which the browser's Back button undoes too. @param {() => void} change */
  leap(change) {
    this.address.keepPresent();
    change();
    this.show();
  }

  /** @param {number} cell */
  movesFrom(cell) {
    return this.game.edges.filter(({ move }) => move.from === cell);
  }

  /**
   * A piece with one move makes it at once. Many players go on to click the gap that they meant, where the piece now
   * sits, so that click must neither move it again nor be refused.
   * @param {number} cell
   */
  choose(cell) {
    const { game } = this;
    const { ringed = [], isHint, landed } = this.moment;
    const own = this.movesFrom(cell);
    const meant = ringed.find(({ move }) => move.to === cell);
    const only = isHint && ringed[0].move.from === cell ? ringed[0] : own.length === 1 && own[0];
    if (meant) this.play(meant);
    else if (cell === landed || game.isWon || game.graph.isCutOff(game.board)) this.show();
    else if (only) this.play(only, { landed: only.move.to });
    else if (own.length > 0) this.select(cell);
    else if (!"AB".includes(game.cells[cell][0])) this.refuseTarget(cell);
    else {
      this.show({ remark: `${game.cells[cell]} on cell ${cell + 1} cannot move: ${game.graph.obstacle(game.board, cell)}.` });
      this.boardView.shake(cell);
    }
  }

  /** @param {number} cell */
  select(cell) {
    const ringed = this.movesFrom(cell);
    this.show({ ringed, remark: `Choose where it goes: cell ${ringed.map(({ move }) => move.to + 1).join(" or ")}.` });
  }

  /** @param {number} cell */
  refuseTarget(cell) {
    if (this.game.edges.length === 0) return;
    const remark = this.moment.ringed ? `It cannot go to cell ${cell + 1}. Choose a gap with a ring.` : "Choose a toad or a frog to move.";
    this.show({ ...this.moment, timer: undefined, remark });
  }

  /** @param {number} from @param {number} to */
  drop(from, to) {
    const meant = this.movesFrom(from).find(({ move }) => move.to === to);
    if (!meant) return to < 0 ? this.show() : this.refuseTarget(to);
    this.play(meant);
    this.boardView.settle(to);
  }

  hint() {
    const { game } = this;
    const best = game.graph.bestEdge(game.board);
    this.show(best ? { ringed: [best], isHint: true, remark: `Hint: ${best.move.words}.` } : { remark: blame(game) || undefined });
  }

  playSolution() {
    const { graph, board } = this.game;
    const best = graph.bestEdge(board);
    // The hint says why there is nothing to play.
    if (!best) return this.hint();
    this.play(best, { timer: graph.bestEdge(best.target) && setTimeout(() => this.playSolution(), PAUSE_MS) });
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(Game.toPairs(this.game.path));
      part("copied").textContent = `Copied ${counted(this.game.path.length, "move")}.`;
    } catch {
      /** @type {HTMLInputElement} */ (part("attempt")).select();
      part("copied").textContent = "The browser would not copy the moves. They are selected, for you to copy.";
    }
  }

  /** Ends whatever was under way, and shows the game. @param {Moment} moment */
  show(moment = {}) {
    const { game } = this;
    const { checked, defaultChecked } = this.analysed;
    const focused = document.activeElement;
    clearTimeout(this.moment.timer);
    this.moment = moment;

    document.body.classList.toggle("unanalysed", !checked);
    this.boardView.show(game, moment.ringed ?? [], moment.isHint ?? false);
    showStatus(game, checked, moment.remark);
    showAnalysis(game, (edge) => this.play(edge));
    showHistory(game);
    this.drawing?.show(game);

    // Unlike `disabled`, this lets a button keep the focus.
    const uses = { undo: game.past.length + game.path.length, redo: game.future.length, restart: game.path.length };
    for (const [id, use] of Object.entries(uses)) part(id).setAttribute("aria-disabled", String(use === 0));
    part("solve").textContent = moment.timer ? "Pause" : this.solveLabel;
    part("skip").hidden = !moment.timer;
    part("copied").textContent = "";
    // When its button goes away, the focus stays near, but where a second Enter does nothing.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      part(focused.id === "skip" ? "status" : "moves").focus({ preventScroll: true });
    }
    const analysis = checked === defaultChecked ? "" : checked ? "shown" : "hidden";
    this.address.write({ moves: Game.toPairs(game.path), analysis });
  }

  /** @param {(path: Edge[]) => void} adopt */
  readAddress(adopt) {
    const { pairs, analysis } = this.address.read();
    const path = this.game.pathOf(pairs);
    this.analysed.checked = analysis ? analysis !== "hidden" : this.analysed.defaultChecked;
    adopt(path);
    const remark = `Move ${path.length + 1} in the address cannot be played, so the game stops before it.`;
    this.show(path.length < pairs.length ? { remark } : {});
  }
}

new Explorer(JSON.parse(part("graph").textContent)).start();
