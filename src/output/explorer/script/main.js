// Joins the controls, the game and the address.

/** A solution that plays itself waits this long between moves. */
const PAUSE_MS = 500;

/**
 * @typedef {object} Moment What an action leaves on show, until the next.
 * @property {Edge[]} [ringed] The moves of the chosen piece, or the hint.
 * @property {boolean} [isHint]
 * @property {number} [landed] The cell into which a single click has just moved a piece.
 * @property {number} [timer] It is set while a solution plays itself.
 * @property {string} [remark] It takes the place of the status's usual words.
 * @property {string} [addition] It follows them.
 */

/** @param {Edge[]} edges */
function targets(edges) {
  return `cell ${edges.map(({ move }) => move.to + 1).join(" or ")}`;
}

class Explorer {
  /** @param {GraphData} data */
  constructor(data) {
    this.game = new Game(new Graph(data));
    this.address = new Address();
    this.pointer = new Pointer(() => this.moment.timer && this.show());
    this.boardView = new BoardView(data, this.pointer, (cell) => this.choose(cell));
    this.dragging = new Dragging(this.boardView.buttons, (from) => this.lift(from), (from, to) => this.drop(from, to));
    this.moveList = new MoveList((edge) => this.play(edge));
    const holder = document.getElementById("drawing");
    this.drawing = holder && new Drawing(holder, this.pointer, (board) => this.leap(() => this.game.goTo(board)));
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
      const action = isPlainKey(event) && keys[event.key.toLowerCase()];
      if (!action) return;
      this.dragging.cancel();
      action();
    });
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
   * sits. So that click only chooses the piece, however late it comes.
   * @param {number} cell
   */
  choose(cell) {
    const { game } = this;
    const { ringed = [], isHint, landed } = this.moment;
    const own = this.movesFrom(cell);
    const meant = ringed.find(({ move }) => move.to === cell);
    const only = isHint && ringed[0].move.from === cell ? ringed[0] : own.length === 1 && own[0];
    if (meant) this.play(meant);
    else if (cell === landed && !game.isOver) this.selectAgain(cell);
    else if (only) this.play(only, { landed: only.move.to });
    else if (own.length > 0) this.select(cell);
    else this.refuse(cell);
  }

  /** @param {number} cell */
  select(cell) {
    const ringed = this.movesFrom(cell);
    this.show({ ringed, remark: `Choose where it goes: ${targets(ringed)}.` });
  }

  /** @param {number} cell */
  selectAgain(cell) {
    const ringed = this.movesFrom(cell);
    if (ringed.length > 0) this.show({ ringed, addition: `To move it again, choose ${targets(ringed)}.` });
    else this.show({ addition: "It has moved, and cannot go on yet." });
  }

  /** Says why nothing moves from a cell, or to it. @param {number} cell */
  refuse(cell) {
    const { game } = this;
    const isPiece = "AB".includes(game.cells[cell][0]);
    if (isPiece && !game.isWon && !game.graph.isCutOff(game.board)) {
      this.show({ remark: `${game.cells[cell]} on cell ${cell + 1} cannot move: ${game.graph.obstacle(game.board, cell)}.` });
      this.boardView.shake(cell);
    } else if (game.isOver) this.sayThatItIsOver();
    else this.refuseTarget(cell);
  }

  /** @param {number} cell */
  refuseTarget(cell) {
    const remark = this.moment.ringed ? `It cannot go to cell ${cell + 1}. Choose a gap with a ring.` : "Choose a toad or a frog to move.";
    this.show({ ringed: this.moment.ringed, isHint: this.moment.isHint, remark });
  }

  sayThatItIsOver() {
    this.show({ addition: this.game.path.length > 0 ? "To play on, press Undo or Restart." : "There is no move to make." });
  }

  /** Gives whether the piece has a move. @param {number} from */
  lift(from) {
    const hasMoves = this.movesFrom(from).length > 0;
    if (hasMoves) this.select(from);
    else this.refuse(from);
    return hasMoves;
  }

  /** @param {number} from @param {number} to */
  drop(from, to) {
    const meant = this.movesFrom(from).find(({ move }) => move.to === to);
    if (to < 0 || to === from) return this.show({ remark: `It is back on cell ${from + 1}. No move was made.` });
    if (!meant) return this.refuseTarget(to);
    this.play(meant);
    this.boardView.settle(to);
  }

  hint() {
    const { game } = this;
    const best = game.graph.bestEdge(game.board);
    if (best) this.show({ ringed: [best], isHint: true, remark: `Hint: ${best.move.words}.` });
    else if (game.isWon) this.sayThatItIsOver();
    else this.show({ remark: blame(game) });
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

    this.pointer.holdStill(() => this.draw());
    // When its button goes away, the focus stays near, but where a second Enter does nothing.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      part(focused.id === "skip" ? "status" : "moves").focus({ preventScroll: true });
    }
    const analysis = checked === defaultChecked ? "" : checked ? "shown" : "hidden";
    this.address.write({ moves: Game.toPairs(game.path), analysis });
  }

  draw() {
    const { game, moment } = this;
    document.body.classList.toggle("unanalysed", !this.analysed.checked);
    this.boardView.show(game, moment.ringed ?? [], moment.isHint ?? false);
    showStatus(game, this.analysed.checked, moment);
    showAnalysis(game);
    this.moveList.show(game);
    showHistory(game);
    this.drawing?.show(game);

    const hasUse = {
      undo: game.past.length + game.path.length > 0,
      redo: game.future.length > 0,
      restart: game.path.length > 0,
      hint: !game.isWon,
      solve: !game.isWon,
    };
    // Unlike `disabled`, this lets a button keep the focus.
    for (const [id, isOfUse] of Object.entries(hasUse)) part(id).setAttribute("aria-disabled", String(!isOfUse));
    part("solve").textContent = moment.timer ? "Pause" : this.solveLabel;
    part("skip").hidden = !moment.timer;
    part("copied").textContent = "";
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
