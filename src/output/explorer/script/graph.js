// The move graph, as frogswap computed it. Nothing in this script knows which moves the rules allow.
/* exported Graph, START */

/**
 * @typedef {object} Move
 * @property {string} piece
 * @property {number} from Cells count from 0, row by row.
 * @property {number} to
 * @property {string} words
 * @property {number} cost It is 1 under rules without costs.
 *
 * @typedef {{ move: Move, target: number }} Edge A move, and the board that it leads to.
 *
 * @typedef {[exits: number[] | null, movesLeft?: number, paths?: string, costLeft?: number]} StoredBoard
 * The exits are pairs of indices, into `moves` and into `boards`, or null where the page leaves them out.
 * Only a solvable board has the others, and the last only where moves have costs.
 *
 * @typedef {object} GraphData
 * @property {StoredBoard[]} boards
 * @property {Move[]} moves
 * @property {(string | number)[]} obstacles Each board has a digit for every cell, which is an index into `reasons`,
 * or else the number of a board with the same digits.
 * @property {string[]} reasons They say why a piece cannot move.
 * @property {boolean} onlyShortest If so, a board that is not solvable here may only have left the shortest solutions.
 * @property {boolean} hasCosts
 * @property {[across: number, down: number][] | null} ring The centres of a ring's cells, in parts of the board's size.
 * @property {number} width
 * @property {string} start Each cell is a symbol, which a piece's number may follow.
 * @property {string} goal
 */

const START = 0;

class Graph {
  /** @param {GraphData} data */
  constructor(data) {
    this.data = data;
  }

  /** @param {number} board @returns {Edge[]} */
  edges(board) {
    const exits = this.data.boards[board][0] ?? [];
    return Array.from({ length: exits.length / 2 }, (_, index) => ({
      move: this.data.moves[exits[2 * index]],
      target: exits[2 * index + 1],
    }));
  }

  /** Says why a piece that has no move has none. @param {number} board @param {number} cell */
  obstacle(board, cell) {
    const { reasons, obstacles } = this.data;
    const own = obstacles[board];
    return reasons[Number(String(typeof own === "number" ? obstacles[own] : own)[cell])];
  }

  /** Whether the board has moves that this page does not hold. @param {number} board */
  isCutOff(board) {
    return this.data.boards[board][0] === null;
  }

  /** Gives the fewest, or null if the goal cannot be reached. @param {number} board */
  movesLeft(board) {
    return this.data.boards[board][1] ?? null;
  }

  /** Gives the least, or null if the goal cannot be reached. @param {number} board */
  costLeft(board) {
    return this.data.boards[board][3] ?? this.movesLeft(board);
  }

  /** What each cell holds: `A`, `A12`, `_` and so on. @param {string} board @returns {string[]} */
  static cells(board) {
    return board.match(/\D\d*/g) ?? [];
  }

  /** @param {number} board */
  isSolvable(board) {
    return this.movesLeft(board) !== null;
  }

  /** Gives digits, of which there may be too many for a number, or "infinite". @param {number} board */
  paths(board) {
    return this.data.boards[board][2] ?? "0";
  }

  /** The first move of a cheapest solution, if there is one to make. @param {number} board */
  bestEdge(board) {
    const left = this.costLeft(board);
    return left ? this.edges(board).find((edge) => this.costLeft(edge.target) === left - edge.move.cost) : undefined;
  }

  /** The moves of a cheapest solution. @param {number} board */
  bestRoute(board) {
    const edges = [];
    for (let edge = this.bestEdge(board); edge; edge = this.bestEdge(edge.target)) edges.push(edge);
    return edges;
  }

  /**
   * A shortest way between two boards, if there is any.
   * @param {number} from @param {number} to @returns {Edge[] | undefined}
   */
  route(from, to) {
    /** @type {Map<number, { source: number, edge: Edge } | null>} */
    const arrivals = new Map([[from, null]]);
    // A map's iterator also meets the keys that are added on the way, so the map is its own queue.
    for (const source of arrivals.keys()) {
      for (const edge of this.edges(source)) {
        if (!arrivals.has(edge.target)) arrivals.set(edge.target, { source, edge });
      }
    }
    if (!arrivals.has(to)) return undefined;
    const edges = [];
    for (let arrival = arrivals.get(to); arrival; arrival = arrivals.get(arrival.source)) edges.push(arrival.edge);
    return edges.reverse();
  }
}
