// Carrying cards with a finger or a mouse.

import { all, h, nearest, room } from "./dom.js";

const SLACK = 10; // pixels that a tap may wander

/**
 * @typedef {object} Carrier
 * @property {(source: HTMLElement) => HTMLElement[]} lift Gives all the cards that come with it.
 * @property {(source: HTMLElement, target: string) => void} drop
 */

/** @param {Carrier} carrier */
export function allowDragging(carrier) {
  room.addEventListener("pointerdown", (down) => {
    const source = nearest(down.target, "[data-lift]");
    if (source && down.isPrimary && down.button === 0) follow(down, source, carrier);
  });
  // Or the browser takes a quick drag for a fling, and spends the next tap on stopping it.
  room.addEventListener(
    "touchmove",
    (move) => {
      if (move.cancelable && all(".ghost").length && !nearest(move.target, ".fan.scrolls"))
        move.preventDefault();
    },
    { passive: false },
  );
}

/** @param {PointerEvent} down @param {HTMLElement} source @param {Carrier} carrier */
function follow(down, source, carrier) {
  const over = new AbortController();
  /** @type {HTMLElement | null} */
  let ghost = null;

  /** @param {"pointermove" | "pointerup" | "pointercancel"} kind @param {(event: PointerEvent) => void} then */
  const on = (kind, then) =>
    addEventListener(kind, (event) => event.pointerId === down.pointerId && then(event), over);
  const end = () => {
    over.abort();
    ghost?.remove();
    aim(null);
  };

  on("pointermove", (event) => {
    if (!ghost && Math.hypot(event.x - down.x, event.y - down.y) < SLACK) return;
    if (!ghost) {
      const faces = carrier.lift(source).map((card) => all(".face", card)[0].cloneNode());
      ghost = document.body.appendChild(h("div.ghost", {}, faces));
    }
    ghost.style.translate = `${event.x}px ${event.y}px`;
    aim(placeAt(event));
  });
  on("pointercancel", end);
  on("pointerup", (event) => {
    end();
    if (!ghost) return;
    swallowTheClick();
    const place = placeAt(event);
    if (place?.matches(".hand")) carrier.drop(source, `hand ${slotAt(event)}`);
    else if (place?.dataset.target) carrier.drop(source, place.dataset.target);
  });
}

/** @param {PointerEvent} event */
function placeAt({ x, y }) {
  return nearest(document.elementFromPoint(x, y), "button.meld, .lane, .own, .hand");
}

/** Shows the place that would win. @param {HTMLElement | null} place */
function aim(place) {
  for (const each of all(".aimed")) each.classList.remove("aimed");
  place?.classList.add("aimed");
}

/** How many cards of the hand lie before that point. @param {PointerEvent} event */
function slotAt({ x, y }) {
  const cards = all(".hand .card").map((card) => card.getBoundingClientRect());
  const line = Math.max(cards[0]?.top ?? 0, ...cards.map(({ top }) => (top <= y ? top : 0)));
  return cards.filter(
    ({ top, left, width }) => top < line || (top === line && left + width / 2 < x),
  ).length;
}

/** A mouse's drag that ends where it began is also a click. */
function swallowTheClick() {
  const over = new AbortController();
  addEventListener("click", (click) => click.stopPropagation(), {
    capture: true,
    signal: over.signal,
  });
  setTimeout(() => over.abort());
}
