// The analysis, the history, and the words for how the game stands.
/* exported showAnalysis, MoveList, showHistory, showStatus, blame */

/** @param {Game} game */
function showAnalysis(game) {
  const { graph, board } = game;
  const left = graph.movesLeft(board);
  const isUnknown = graph.data.onlyShortest && game.fatalIndex >= 0;
  part("left").textContent = isUnknown ? "not known" : left === null ? "no way to win" : grouped(String(left));
  if (graph.data.hasCosts) part("cost").textContent = grouped(String(graph.costLeft(board) ?? "no way to win"));
  part("paths").textContent = grouped(graph.paths(board));
  part("loss").hidden = left !== null;
  part("blame").textContent = blame(game);
  part("retry").hidden = game.fatalIndex < 0;
}

/** A mouse that clicks again within this time makes a double click. Anything slower is meant as a second move. */
const DOUBLE_CLICK_MS = 200;

/** The legal moves as buttons. After a move, another button lies under the pointer, and may be clicked at once. */
class MoveList {
  /** @param {(edge: Edge) => void} play */
  constructor(play) {
    this.play = play;
    /** The board whose moves are listed. */
    this.board = -1;
    this.clickedAt = -Infinity;
    this.isByMouse = false;
    part("moves").addEventListener("pointerdown", (press) => (this.isByMouse = press.pointerType === "mouse"));
  }

  /** A button that is replaced while it is pressed gets no click, so the list changes only with the board. @param {Game} game */
  show(game) {
    part("doubled").textContent = "";
    if (this.board === game.board) return;
    this.board = game.board;
    const item = (/** @type {Edge} */ edge) => {
      const button = make("button", "", make("span", "", edge.move.words), " ", verdict(game, edge));
      button.addEventListener("click", (click) => this.choose(edge, click));
      return make("li", "", button);
    };
    part("moves").replaceChildren(...game.edges.map(item));
  }

  /** @param {Edge} edge @param {MouseEvent} click */
  choose(edge, click) {
    const isDoubled = this.isByMouse && click.detail === 2 && click.timeStamp - this.clickedAt < DOUBLE_CLICK_MS;
    this.clickedAt = click.timeStamp;
    if (isDoubled) part("doubled").textContent = "A double click plays one move.";
    else this.play(edge);
  }
}

/** The words for a move that is good, and for one that is not. @param {Graph} graph */
function labels(graph) {
  return graph.data.onlyShortest ? { good: "optimal", bad: "off the optimum" } : { good: "safe", bad: "fatal" };
}

/** @param {Game} game @param {Edge} edge */
function verdict({ graph, board }, edge) {
  const [left, { good, bad }] = [graph.costLeft(edge.target), labels(graph)];
  const more = `${graph.data.hasCosts ? "costs " : ""}${grouped(String(left))} more`;
  if (left !== null) return make("span", "safe", `${good}, ${left ? more : "the goal"}`);
  return graph.isSolvable(board) ? make("strong", "fatal", bad) : make("span", "note", "already lost");
}

/** Says where the game went wrong, and what was right. @param {Game} game */
function blame({ graph, path, boards, fatalIndex }) {
  if (fatalIndex < 0) return graph.isSolvable(START) ? "" : "This puzzle has no solution.";
  const harm = graph.data.onlyShortest ? "is on no shortest solution" : "lost the game";
  const best = graph.bestEdge(boards[fatalIndex]);
  const instead = best ? ` Try ${best.move.words} instead.` : "";
  return `Move ${fatalIndex + 1}, ${path[fatalIndex].move.words}, ${harm}.${instead}`;
}

/** @param {Game} game */
function showHistory(game) {
  const [list, fatal] = [part("history"), game.fatalIndex];
  list.replaceChildren();
  game.path.forEach(({ move }, index) => {
    const item = list.appendChild(make("li", "", move.words));
    if (index === fatal) item.append(" ", make("strong", "fatal analysis", labels(game.graph).bad));
  });
  list.hidden = game.path.length === 0;
  list.scrollTop = list.scrollHeight;
  part("unplayed").hidden = !list.hidden;
  part("attempt").setAttribute("value", Game.toPairs(game.path));
}

/** @param {Game} game @param {boolean} isAnalysed @param {Moment} moment */
function showStatus(game, isAnalysed, { remark, addition }) {
  const last = game.path.at(-1);
  const restarted = game.past.length > 0 ? "The start again. Undo brings your game back." : "The start.";
  const played = last ? `Move ${game.path.length}: ${last.move.words}.` : restarted;
  const { state, headline, words } = outlook(game, isAnalysed);
  part("play").dataset.state = state;
  // Screen readers read this line as it changes.
  part("status").replaceChildren(make("strong", "", headline), " ", remark ?? [played, words, addition].filter(Boolean).join(" "));
}

/** Without the analysis, it tells only what a player can see. @param {Game} game @param {boolean} isAnalysed */
function outlook({ graph, board, path, edges, cost, isWon }, isAnalysed) {
  const { hasCosts } = graph.data;
  const left = graph.movesLeft(board);
  if (isWon) {
    const least = graph.costLeft(START) ?? 0;
    const comparison = cost === least ? `the ${hasCosts ? "least" : "fewest"} possible` : `where ${least} would do`;
    const price = hasCosts ? ` at a cost of ${cost}` : "";
    return { state: "won", headline: "You win!", words: `Solved in ${counted(path.length, "move")}${price}, ${comparison}.` };
  }
  const over = (/** @type {string} */ headline, /** @type {string} */ words) => ({ state: "over", headline, words });
  if (graph.isCutOff(board)) {
    if (board === START) return over("No solution", "No moves lead to the goal, so this page has none to play.");
    return graph.data.onlyShortest
      ? over("Off the optimum", "You might still win, but not in the fewest moves, so this page stops here.")
      : over("No way to win", "The game is lost, and this page follows it no further.");
  }
  if (edges.length === 0) return over("Stuck!", "A dead end: no piece can move.");
  if (!isAnalysed) return { state: "open", headline: "", words: "" };
  if (left === null) return { state: "lost", headline: "", words: "The goal cannot be reached." };
  const words = hasCosts ? `Cost so far: ${cost}. Least cost to go: ${graph.costLeft(board)}.` : `${counted(left, "move")} to go.`;
  return { state: "open", headline: "", words };
}
