// What the pointer is on must not move, since its next press is already aimed.
/* exported Pointer */

/** The parts of the page in which a press makes a move. */
const PLAYED_PARTS = "#scroller, #drawing, #moves";

class Pointer {
  /** @param {() => void} onPress It is called when one of those parts is pressed. */
  constructor(onPress) {
    /** @type {Element | null} The part that was pressed, until the player does something elsewhere. */
    this.part = null;
    document.addEventListener("pointerdown", ({ target }) => {
      this.part = target instanceof Element ? target.closest(PLAYED_PARTS) : null;
      if (this.part) onPress();
    });
    for (const type of ["keydown", "hashchange"]) window.addEventListener(type, () => (this.part = null), true);
  }

  /** Changes the page, and keeps the pressed part in its place while others grow or shrink. @param {() => void} change */
  holdStill(change) {
    const top = () => this.part?.getBoundingClientRect().top ?? 0;
    // A page that became too short would scroll back.
    const allowScrollTo = (/** @type {number} */ y) => (document.body.style.minHeight = y > 0 ? `${y + innerHeight}px` : "");
    const before = top();
    allowScrollTo(scrollY);
    change();
    const shift = top() - before;
    if (Math.abs(shift) < 1) return;
    allowScrollTo(scrollY + shift);
    scrollBy(0, shift);
  }

  /**
   * Scrolls a holder that was not pressed, and never the page, once something in it comes near an edge. It goes at once,
   * since a press could meet a holder that is still gliding.
   * @param {Element} holder @param {Element} inner
   */
  reveal(holder, inner) {
    if (holder === this.part) return;
    const [frame, box] = [holder.getBoundingClientRect(), inner.getBoundingClientRect()];
    const across = (box.left + box.right - frame.left - frame.right) / 2;
    const down = (box.top + box.bottom - frame.top - frame.bottom) / 2;
    if (Math.abs(across) > frame.width / 5 || Math.abs(down) > frame.height / 4) holder.scrollBy(across, down);
  }
}
