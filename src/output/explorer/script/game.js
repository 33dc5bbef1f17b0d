// A game is a path through the graph from its start.
/* exported Game */

class Game {
  /** @param {Graph} graph */
  constructor(graph) {
    this.graph = graph;
    /** @type {Edge[]} */
    this.path = [];
  }

  /** The present board. */
  get board() {
    return this.path.at(-1)?.target ?? START;
  }

  /** Every board of the game, from the start. */
  get boards() {
    return [START, ...this.path.map((edge) => edge.target)];
  }

  /** The legal moves. */
  get edges() {
    return this.graph.edges(this.board);
  }

  /** The symbol in each cell. */
  get cells() {
    const cells = [...this.graph.data.start];
    for (const { move } of this.path) [cells[move.from], cells[move.to]] = [cells[move.to], cells[move.from]];
    return cells;
  }

  /** The index in the path of the move that lost the game, or -1. */
  get fatalIndex() {
    return this.graph.isSolvable(START) ? this.path.findIndex((edge) => !this.graph.isSolvable(edge.target)) : -1;
  }

  /** @param {Edge} edge */
  play(edge) {
    this.path.push(edge);
  }

  /** Takes back all moves but the first few. @param {number} count */
  keep(count) {
    this.path.splice(count);
  }

  /** Plays a shortest solution to its end. */
  finish() {
    for (let edge = this.graph.bestEdge(this.board); edge; edge = this.graph.bestEdge(edge.target)) this.play(edge);
  }

  /** Goes back to a board of this game, or else on to it, or else to it from the start. @param {number} board */
  goTo(board) {
    const visit = this.boards.lastIndexOf(board);
    if (visit >= 0) {
      this.keep(visit);
      return;
    }
    const onward = this.graph.route(this.board, board);
    this.path = onward ? this.path.concat(onward) : (this.graph.route(START, board) ?? []);
  }

  /** For the address, with cells from 1: `3-4,5-3`. */
  toPairs() {
    return this.path.map(Game.pair).join(",");
  }

  /** Begins anew and plays such pairs up to the first that is no legal move. True if all were. @param {string} text */
  playPairs(text) {
    this.path = [];
    for (const pair of text.split(",").filter(Boolean)) {
      const edge = this.edges.find((edge) => Game.pair(edge) === pair);
      if (!edge) return false;
      this.play(edge);
    }
    return true;
  }

  /** For `frogswap check`, with cells from 0: `[["A",2,3]]`. */
  toTriples() {
    return JSON.stringify(this.path.map(({ move }) => [move.piece, move.from, move.to]));
  }

  /** @param {Edge} edge */
  static pair({ move }) {
    return `${move.from + 1}-${move.to + 1}`;
  }
}
