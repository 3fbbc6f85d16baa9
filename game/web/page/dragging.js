// Carrying cards with a finger or a mouse, and telling that from a tap.

import { all, h, nearest, room } from "./dom.js";
import { CONTROLS } from "./guard.js";

const SLACK = 16; // pixels that a tap may wander
const STEADY = 4; // up to which every browser takes it for a tap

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
  forgiveSlides();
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

/** Browsers differ in how far a finger may slide, so past a few pixels it is we who click. */
function forgiveSlides() {
  let [from, slide] = [{ clientX: 0, clientY: 0 }, 0];
  /** @param {TouchEvent} event */
  const measure = ({ changedTouches: [to] }) => {
    slide = Math.max(slide, Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY));
  };
  addEventListener("touchstart", ({ changedTouches: [{ clientX, clientY }] }) => {
    [from, slide] = [{ clientX, clientY }, 0];
  });
  addEventListener("touchmove", measure);
  addEventListener("touchend", (end) => {
    measure(end);
    if (slide <= STEADY || slide >= SLACK || !end.cancelable) return;
    const control = nearest(end.target, CONTROLS);
    if (control) end.preventDefault();
    control?.click();
  });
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
    else if (place?.matches(".middle")) carrier.drop(source, "lane 0");
    else if (place?.dataset.target) carrier.drop(source, place.dataset.target);
  });
}

/** @param {PointerEvent} event */
function placeAt({ x, y }) {
  return nearest(document.elementFromPoint(x, y), "button.meld, .lane .card, .middle, .own, .hand");
}

/** Shows the place that would win. @param {HTMLElement | null} place */
function aim(place) {
  for (const each of all(".aimed")) each.classList.remove("aimed");
  const isLit = place?.matches(".lit");
  (isLit ? place : nearest(place, ".middle, .own"))?.classList.add("aimed");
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
