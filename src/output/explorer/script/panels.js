// The analysis, the history, and the words for how the game stands.
/* exported showAnalysis, showHistory, outlook */

/** @param {Game} game @param {(edge: Edge) => void} play */
function showAnalysis(game, play) {
  const { graph, board } = game;
  const left = graph.movesLeft(board);
  part("left").textContent = left === null ? "none: the goal is out of reach" : grouped(String(left));
  part("paths").textContent = grouped(graph.paths(board));
  part("loss").hidden = left !== null;
  part("blame").textContent = blame(game);
  part("retry").hidden = game.fatalIndex < 0;

  const item = (/** @type {Edge} */ edge) => {
    const button = make("button", "", make("span", "", edge.move.words), " ", verdict(game, edge));
    button.addEventListener("click", () => play(edge));
    return make("li", "", button);
  };
  part("moves").replaceChildren(...game.edges.map(item));
}

/** @param {Game} game @param {Edge} edge */
function verdict({ graph, board }, edge) {
  const left = graph.movesLeft(edge.target);
  if (left !== null) return make("span", "safe", left ? `safe, ${grouped(String(left))} more` : "safe, the goal");
  return graph.isSolvable(board) ? make("strong", "fatal", "fatal") : make("span", "note", "already lost");
}

/** Why the game is lost. @param {Game} game */
function blame(game) {
  const index = game.fatalIndex;
  if (index >= 0) return `Move ${index + 1}, ${game.path[index].move.words}, lost the game.`;
  return game.graph.isSolvable(START) ? "" : "This puzzle has no solution.";
}

/** @param {Game} game */
function showHistory(game) {
  const [list, fatal] = [part("history"), game.fatalIndex];
  list.replaceChildren();
  game.path.forEach(({ move }, index) => {
    const item = list.appendChild(make("li", "", move.words));
    if (index === fatal) item.append(" ", make("strong", "fatal analysis", "fatal"));
  });
  list.hidden = game.path.length === 0;
  list.scrollTop = list.scrollHeight;
  part("unplayed").hidden = !list.hidden;
  part("attempt").setAttribute("value", game.toTriples());
}

/** Without the analysis, it tells only what a player can see. @param {Game} game @param {boolean} isAnalysed */
function outlook(game, isAnalysed) {
  const { graph, board } = game;
  const left = graph.movesLeft(board);
  if (left === 0) {
    const fewest = graph.movesLeft(START) ?? 0;
    const comparison = game.path.length === fewest ? "the fewest possible" : `where ${fewest} would do`;
    return `Solved in ${counted(game.path.length, "move")}, ${comparison}.`;
  }
  if (graph.isCutOff(board)) return "The game is lost, and this page follows it no further.";
  if (game.edges.length === 0) return "A dead end: no piece can move.";
  if (!isAnalysed) return "";
  return left === null ? "The goal cannot be reached." : `${counted(left, "move")} to go.`;
}
