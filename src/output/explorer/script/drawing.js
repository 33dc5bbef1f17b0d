// The drawing of the graph, which is that of `frogswap graph`, with the game laid over it.
/* exported Drawing */

class Drawing {
  /** @param {HTMLElement} holder @param {Pointer} pointer @param {(board: number) => void} goTo */
  constructor(holder, pointer, goTo) {
    this.holder = holder;
    this.pointer = pointer;
    // Boards are the groups that have a tooltip, and they come in the order of the data.
    const tooltips = [...holder.querySelectorAll("svg > g > title")];
    this.groups = tooltips.map((tooltip) => /** @type {SVGGElement} */ (tooltip.parentNode));
    this.centres = this.groups.map(Drawing.centre);
    const arrows = [...holder.querySelectorAll("[data-boards]")];
    this.arrows = new Map(arrows.map((arrow) => [Drawing.pair(arrow.getAttribute("data-boards")?.split(" ") ?? []), arrow]));
    this.groups.forEach((group, board) => {
      group.setAttribute("role", "button");
      onPress(group, () => goTo(board));
      group.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        goTo(board);
      });
    });
    this.tabStop = new TabStop(this.groups, (board, across, down) => this.neighbour(board, across, down));

    // A screen reader gets the boards, without the arrows between them.
    for (const other of holder.querySelectorAll("svg > :not([role])")) other.setAttribute("aria-hidden", "true");
    for (const id of ["trail", "lost-trail"]) {
      const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
      line.id = id;
      holder.firstElementChild?.prepend(line);
    }
  }

  /** Reads the attributes, since a hidden drawing cannot be measured. @param {SVGGElement} group */
  static centre(group) {
    const corner = group.transform.baseVal.getItem(0).matrix;
    const half = (/** @type {string} */ side) => Number(group.querySelector("rect")?.getAttribute(side)) / 2;
    return { x: corner.e + half("width"), y: corner.f + half("height") };
  }

  /** The nearest board to one side in the row, or in the next row. @type {(...args: number[]) => number | undefined} */
  neighbour(board, across, down) {
    const here = this.centres[board];
    const offsets = this.centres.map(({ x, y }, other) => ({ other, x: x - here.x, y: y - here.y }));
    const ahead = offsets.filter(({ x, y }) => (down ? y * down > 0 : y === 0 && x * across > 0));
    ahead.sort((p, q) => Math.abs(p.y) - Math.abs(q.y) || Math.abs(p.x) - Math.abs(q.x));
    return ahead[0]?.other;
  }

  /** @param {Game} game */
  show(game) {
    const points = game.boards.map((board) => `${this.centres[board].x},${this.centres[board].y}`);
    const lastSafe = game.fatalIndex < 0 ? points.length : game.fatalIndex;
    part("trail").setAttribute("points", points.slice(0, lastSafe + 1).join(" "));
    part("lost-trail").setAttribute("points", points.slice(lastSafe).join(" "));

    this.holder.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.groups[game.board].setAttribute("aria-current", "true");
    this.tabStop.moveTo(game.board);
    this.pointer.reveal(this.holder, this.groups[game.board]);
    this.markMoves(game);
  }

  /**
   * A crowded drawing shows only the marked moves, and fades the boards that are not marked.
   * They are the game so far, the moves on offer, and a best way on to the goal.
   * @param {Game} game
   */
  markMoves({ graph, board, boards, edges }) {
    for (const marked of this.holder.querySelectorAll(".marked")) marked.classList.remove("marked");
    const onward = [board, ...graph.bestRoute(board).map(({ target }) => target)];
    for (const route of [boards, onward, ...edges.map(({ target }) => [board, target])]) {
      for (const [step, target] of route.entries()) {
        this.groups[target].classList.add("marked");
        if (step > 0) this.arrows.get(Drawing.pair([route[step - 1], target]))?.classList.add("marked");
      }
    }
  }

  /** One arrow serves a move and its return. @param {(number | string)[]} boards */
  static pair(boards) {
    return boards.map(String).sort().join();
  }
}
