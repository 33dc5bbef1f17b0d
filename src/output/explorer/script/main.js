// Joins the controls, the game and the address.

/** Between the moves of a solution that plays itself. */
const PAUSE_MS = 500;

class Explorer {
  /** @param {GraphData} data */
  constructor(data) {
    this.game = new Game(new Graph(data));
    this.boardView = new BoardView(data, (cell) => this.choose(cell));
    const holder = document.getElementById("drawing");
    this.drawing = holder && new Drawing(holder, (board) => this.act(() => this.game.goTo(board)));
    this.analysed = /** @type {HTMLInputElement} */ (part("analysed"));
    /** @type {number | undefined} The piece that waits for its target. */
    this.chosen = undefined;
    /** @type {number | undefined} Set while a solution plays itself. */
    this.timer = undefined;
  }

  start() {
    const { game } = this;
    const buttons = {
      undo: () => this.undo(),
      restart: () => this.act(() => game.keep(0)),
      retry: () => this.act(() => game.keep(game.fatalIndex)),
      hint: () => this.hint(),
      solve: () => (this.timer ? this.act() : this.playSolution()),
      skip: () => this.act(() => game.finish()),
      copy: () => this.copy(),
    };
    for (const [id, action] of Object.entries(buttons)) part(id).addEventListener("click", action);

    /** @type {Record<string, (() => void) | undefined>} */
    const keys = { u: buttons.undo, h: buttons.hint, escape: () => this.act() };
    part("board").addEventListener("keydown", (event) => {
      if (isPlainKey(event)) keys[event.key.toLowerCase()]?.();
    });
    this.analysed.addEventListener("change", () => this.act());
    window.addEventListener("hashchange", () => this.readAddress());
    this.readAddress();
  }

  /** Ends whatever is under way, makes a change, and shows the game. @param {() => void} [change] */
  act(change) {
    clearTimeout(this.timer);
    this.timer = this.chosen = undefined;
    change?.();
    this.show();
  }

  /** @param {Edge} edge */
  play(edge) {
    this.act(() => this.game.play(edge));
  }

  undo() {
    this.act(() => this.game.path.pop());
  }

  /** @param {number} cell */
  choose(cell) {
    const { edges } = this.game;
    const own = edges.filter(({ move }) => move.from === cell);
    const meant = own.length === 1 ? own[0] : edges.find(({ move }) => move.from === this.chosen && move.to === cell);
    if (meant) {
      this.play(meant);
    } else if (cell === this.chosen || edges.length === 0) {
      this.act();
    } else if (own.length > 0) {
      this.act(() => (this.chosen = cell));
      say(`Choose where it goes: cell ${own.map(({ move }) => move.to + 1).join(" or ")}.`);
    } else {
      this.act();
      say(`Nothing can move from cell ${cell + 1}.`);
    }
  }

  hint() {
    const { game } = this;
    const best = game.graph.bestEdge(game.board);
    this.act();
    this.boardView.show(game, undefined, best?.move);
    say(best ? `Hint: ${best.move.words}.` : blame(game) || "This is the goal.");
  }

  playSolution() {
    const { game } = this;
    const best = game.graph.bestEdge(game.board);
    // The hint says why there is nothing to play.
    if (!best) return this.hint();
    this.act(() => {
      game.play(best);
      if (game.graph.bestEdge(game.board)) this.timer = setTimeout(() => this.playSolution(), PAUSE_MS);
    });
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.game.toTriples());
      part("copied").textContent = `Copied ${counted(this.game.path.length, "move")}.`;
    } catch {
      /** @type {HTMLInputElement} */ (part("attempt")).select();
      part("copied").textContent = "The browser would not copy the moves. They are selected, for you to copy.";
    }
  }

  show() {
    const { game } = this;
    const focused = document.activeElement;
    document.body.classList.toggle("unanalysed", !this.analysed.checked);
    this.boardView.show(game, this.chosen);
    showAnalysis(game, (edge) => this.play(edge));
    showHistory(game);
    this.drawing?.show(game);

    // Unlike `disabled`, this lets a button keep the focus.
    for (const id of ["undo", "restart"]) part(id).setAttribute("aria-disabled", String(game.path.length === 0));
    part("solve").textContent = this.timer ? "Pause" : "Play a shortest solution";
    part("skip").hidden = !this.timer;
    part("copied").textContent = "";
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) this.refocus(focused);

    const last = game.path.at(-1);
    const played = last ? `Move ${game.path.length}: ${last.move.words}.` : "The start.";
    say(`${played} ${outlook(game, this.analysed.checked)}`.trim());
    this.writeAddress();
  }

  /** Keeps the keyboard's place when its button goes away. @param {Element} gone */
  refocus(gone) {
    const nearby = gone.id === "skip" ? part("solve") : part("moves").querySelector("button");
    (nearby ?? part("undo")).focus({ preventScroll: true });
  }

  readAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const analysis = address.get("analysis");
    this.analysed.checked = analysis ? analysis !== "hidden" : this.analysed.defaultChecked;
    const isWhole = this.game.playPairs(address.get("moves") ?? "");
    this.act();
    if (!isWhole) say(`Move ${this.game.path.length + 1} in the address cannot be played, so the game stops before it.`);
  }

  writeAddress() {
    const { checked, defaultChecked } = this.analysed;
    const parts = [];
    if (this.game.path.length > 0) parts.push(`moves=${this.game.toPairs()}`);
    if (checked !== defaultChecked) parts.push(`analysis=${checked ? "shown" : "hidden"}`);
    const fragment = parts.join("&");
    if (fragment !== location.hash.slice(1)) history.replaceState(null, "", `#${fragment}`);
  }
}

/** Screen readers read this line as it changes. @param {string} text */
function say(text) {
  part("status").textContent = text;
}

new Explorer(JSON.parse(part("graph").textContent)).start();
