// Finding and making elements. Text is only ever set as text.
/* exported part, make, onPress, counted, grouped, TabStop */

/** @type {Element | undefined} */
let lastPressed;

/** @param {string} id */
function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** The second click of a double click on one element is no new wish. @param {Element} element @param {() => void} action */
function onPress(element, action) {
  element.addEventListener("click", (event) => {
    const isRepeat = event instanceof UIEvent && event.detail === 2 && lastPressed === element;
    lastPressed = element;
    if (!isRepeat) action();
  });
}

/** @param {string} digits */
function grouped(digits) {
  return digits.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${grouped(String(count))} ${noun}${count === 1 ? "" : "s"}`;
}

/** Makes many elements one stop for the Tab key. Arrow keys go among them. */
class TabStop {
  /**
   * @param {(HTMLElement | SVGElement)[]} elements
   * @param {(index: number, across: number, down: number) => number | undefined} neighbour
   */
  constructor(elements, neighbour) {
    /** @type {Record<string, [across: number, down: number] | undefined>} */
    const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    this.elements = elements;
    this.index = 0;
    elements.forEach((element, index) => {
      element.tabIndex = -1;
      element.addEventListener("focus", () => this.moveTo(index));
      element.addEventListener("keydown", (event) => {
        const arrow = isPlainKey(event) && arrows[event.key];
        if (!arrow) return;
        event.preventDefault();
        elements[neighbour(index, ...arrow) ?? index]?.focus();
      });
    });
    this.moveTo(0);
  }

  /** @param {number} index */
  moveTo(index) {
    this.elements[this.index].tabIndex = -1;
    this.elements[index].tabIndex = 0;
    this.index = index;
  }
}

/** Keys with a modifier are the browser's. @param {Event} event @returns {event is KeyboardEvent} */
function isPlainKey(event) {
  return event instanceof KeyboardEvent && !event.ctrlKey && !event.metaKey && !event.altKey;
}
