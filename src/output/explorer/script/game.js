// A game is a path through the graph from its start. Every change to it can be undone.
/* exported Game */

class Game {
  /** @param {Graph} graph */
  constructor(graph) {
    this.graph = graph;
    /** @type {readonly Edge[]} */
    this.path = [];
    /** @type {(readonly Edge[])[]} Undo goes back through these paths. */
    this.past = [];
    /** @type {(readonly Edge[])[]} Redo goes on through these. */
    this.future = [];
  }

  /** The present board. */
  get board() {
    return this.path.at(-1)?.target ?? START;
  }

  /** Every board of the game, from the start. */
  get boards() {
    return [START, ...this.path.map((edge) => edge.target)];
  }

  get isWon() {
    return this.graph.movesLeft(this.board) === 0;
  }

  /** The moves on offer. A game that is won has none. */
  get edges() {
    return this.isWon ? [] : this.graph.edges(this.board);
  }

  /** Whether no move is on offer. */
  get isOver() {
    return this.edges.length === 0;
  }

  /** What each cell holds. */
  get cells() {
    const cells = Graph.cells(this.graph.data.start);
    for (const { move } of this.path) [cells[move.from], cells[move.to]] = [cells[move.to], cells[move.from]];
    return cells;
  }

  /** What the moves so far have cost. */
  get cost() {
    return this.path.reduce((sum, { move }) => sum + move.cost, 0);
  }

  /** The index in the path of the move that lost the game, or -1. */
  get fatalIndex() {
    return this.graph.isSolvable(START) ? this.path.findIndex((edge) => !this.graph.isSolvable(edge.target)) : -1;
  }

  /** @param {readonly Edge[]} path */
  change(path) {
    if (Game.toPairs(path) === Game.toPairs(this.path)) return;
    this.past.push(this.path);
    this.future = [];
    this.path = path;
  }

  /** A game that came from the address has no past, and is taken back move by move. */
  undo() {
    if (this.past.length + this.path.length === 0) return;
    this.future.push(this.path);
    this.path = this.past.pop() ?? this.path.slice(0, -1);
  }

  redo() {
    const path = this.future.pop();
    if (!path) return;
    this.past.push(this.path);
    this.path = path;
  }

  /** @param {Edge} edge */
  play(edge) {
    this.change([...this.path, edge]);
  }

  /** Takes back all moves but the first few. @param {number} count */
  keep(count) {
    this.change(this.path.slice(0, count));
  }

  /** Plays a cheapest solution to its end. */
  finish() {
    this.change(this.path.concat(this.graph.bestRoute(this.board)));
  }

  /** Goes back to a board of this game, or else on to it, or else to it from the start. @param {number} board */
  goTo(board) {
    const visit = this.boards.lastIndexOf(board);
    if (visit >= 0) return this.keep(visit);
    const onward = this.graph.route(this.board, board);
    this.change(onward ? this.path.concat(onward) : (this.graph.route(START, board) ?? []));
  }

  /** Follows pairs from the start, up to the first that is no legal move. @param {string[]} pairs */
  pathOf(pairs) {
    /** @type {Edge[]} */
    const path = [];
    for (const pair of pairs) {
      const edge = this.graph.edges(path.at(-1)?.target ?? START).find((edge) => Game.toPairs([edge]) === pair);
      if (!edge) break;
      path.push(edge);
    }
    return path;
  }

  /** The address and `frogswap check` both take pairs of cells from 1: `3-4,5-3`. @param {readonly Edge[]} path */
  static toPairs(path) {
    return path.map(({ move }) => `${move.from + 1}-${move.to + 1}`).join(",");
  }
}
