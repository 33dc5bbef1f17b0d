// Dragging a piece to a cell, by mouse, pen or finger.
/* exported Dragging */

/** A pointer that strays by fewer pixels than this is still clicking. */
const LEAST_DRAG = 16;

class Dragging {
  /**
   * @param {HTMLElement[]} cells
   * @param {(from: number) => boolean} lift It says whether the piece may be carried.
   * @param {(from: number, to: number) => void} drop `to` is -1 off the board.
   */
  constructor(cells, lift, drop) {
    this.cells = cells;
    this.lift = lift;
    this.drop = drop;
    /** @type {{ from: number, piece: HTMLElement, press: PointerEvent, isLifted: boolean } | undefined} */
    this.drag = undefined;
    /** A release on the pressed cell makes a click, which must not count once the press has become something else. */
    this.isClickVoid = false;

    cells.forEach((cell, from) => cell.addEventListener("pointerdown", (press) => this.begin(from, press)));
    window.addEventListener("pointermove", (event) => this.carry(event));
    window.addEventListener("pointerup", (event) => this.end(event));
    window.addEventListener("pointercancel", (event) => this.end(event));
    part("board").addEventListener("click", (event) => this.screen(event), true);
  }

  /** @param {number} from @param {PointerEvent} press */
  begin(from, press) {
    if (!press.isPrimary || press.button !== 0) return;
    this.cancel();
    this.isClickVoid = false;
    this.drag = { from, piece: /** @type {HTMLElement} */ (this.cells[from].firstElementChild), press, isLifted: false };
  }

  /** @param {PointerEvent} event */
  carry(event) {
    const { drag } = this;
    if (event.pointerId !== drag?.press.pointerId) return;
    const [x, y] = [event.clientX - drag.press.clientX, event.clientY - drag.press.clientY];
    if (!drag.isLifted && Math.hypot(x, y) < LEAST_DRAG) return;
    drag.isLifted ||= this.lift(drag.from);
    if (drag.isLifted) drag.piece.style.translate = `${x}px ${y}px`;
    else this.cancel();
  }

  /** @param {PointerEvent} event */
  end(event) {
    const { drag } = this;
    if (event.pointerId !== drag?.press.pointerId) return;
    this.cancel();
    this.isClickVoid = drag.isLifted;
    const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
    if (drag.isLifted) this.drop(drag.from, this.cells.findIndex((cell) => cell.contains(under)));
  }

  /** Puts the piece back, so that the release does nothing. */
  cancel() {
    if (!this.drag) return;
    this.drag.piece.style.translate = "";
    this.drag = undefined;
    this.isClickVoid = true;
  }

  /** A click that a key makes has no count, and always passes. @param {MouseEvent} click */
  screen(click) {
    if (this.isClickVoid && click.detail > 0) click.stopPropagation();
    this.isClickVoid = false;
  }
}
