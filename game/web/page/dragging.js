// Carrying cards with a finger or a mouse, and telling that from a tap.

import { all, h, nearest, room } from "./dom.js";
import { placeInHand } from "./draw/hand_fan.js";
import { CONTROLS } from "./guard.js";

const SLACK = 16; // pixels that a tap may wander
const STEADY = 4; // up to which every browser takes it for a tap
const HOLD = 600; // milliseconds
const STILL = 80; // milliseconds without a move, after which a carried card is at rest
const PLACES = "button.meld, .lane .card, .middle, .own, .hand";
// prettier-ignore
const SPOTS = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.25], [0.5, 0.95]]; // of a carried card

let untilStill = 0; // a timer, which runs while a carried card is moving
/** @type {(() => void)[]} */
const putOff = [];

/**
 * @typedef {object} Carrier
 * @property {(source: HTMLElement) => HTMLElement[]} lift Gives all the cards that come with it.
 * @property {(source: HTMLElement, target: string) => void} drop
 * @property {(card: HTMLElement) => void} hold A finger has rested on a card of the hand.
 */

/** @param {Carrier} carrier */
export function allowDragging(carrier) {
  room.addEventListener("pointerdown", (down) => {
    const source = nearest(down.target, "[data-lift]");
    if (source && down.isPrimary && down.button === 0) follow(down, source, carrier);
  });
  room.addEventListener(
    "contextmenu",
    (menu) => nearest(menu.target, "[data-lift]") && menu.preventDefault(),
  );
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

/** On a slow phone, redrawing the table would make a moving card stutter. @param {() => void} redraw */
export function whenStill(redraw) {
  if (untilStill) putOff.push(redraw);
  else redraw();
}

function noteMoving() {
  clearTimeout(untilStill);
  untilStill = setTimeout(() => {
    untilStill = 0;
    for (const redraw of putOff.splice(0)) redraw();
  }, STILL);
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
  let isHeld = false;
  const caret = h("div.caret");
  const rest = setTimeout(() => {
    isHeld = !ghost && source.matches(".hand .card");
    if (isHeld) carrier.hold(source);
  }, HOLD);

  /** @param {"pointermove" | "pointerup" | "pointercancel"} kind @param {(event: PointerEvent) => void} then */
  const on = (kind, then) =>
    addEventListener(kind, (event) => event.pointerId === down.pointerId && then(event), over);
  const end = () => {
    over.abort();
    clearTimeout(rest);
    ghost?.remove();
    caret.remove();
    aim(null);
  };

  on("pointermove", (event) => {
    if (!ghost && Math.hypot(event.x - down.x, event.y - down.y) < SLACK) return;
    if (!ghost) {
      const faces = carrier.lift(source).map((card) => all(".face", card)[0].cloneNode());
      ghost = document.body.appendChild(h("div.ghost", {}, faces));
    }
    noteMoving();
    ghost.style.translate = `${event.x}px ${event.y}px`;
    const place = placeAt(event, ghost);
    aim(place);
    if (!place?.matches(".hand")) return caret.remove();
    const { x, top } = placeInHand(event);
    if (!caret.isConnected) document.body.append(caret);
    caret.style.translate = `${x}px ${top}px`;
  });
  on("pointercancel", end);
  on("pointerup", (event) => {
    const place = ghost && placeAt(event, ghost);
    end();
    if (ghost || isHeld) swallowTheClick();
    if (place?.matches(".hand")) carrier.drop(source, placeInHand(event).target);
    else if (place?.matches(".middle")) carrier.drop(source, "lane 0");
    else if (place?.dataset.target) carrier.drop(source, place.dataset.target);
  });
}

/** What the finger is on, or a lit meld that the cards touch, or what their middle is on. @param {PointerEvent} finger @param {HTMLElement} ghost */
function placeAt(finger, ghost) {
  /** @param {number} x @param {number} y */
  const at = (x, y) => nearest(document.elementFromPoint(x, y), PLACES);
  const pointed = at(finger.x, finger.y);
  if (pointed) return pointed;
  const { x, y, width, height } = ghost.getBoundingClientRect();
  const covered = SPOTS.map(([across, down]) => at(x + across * width, y + down * height));
  return covered.find((place) => place?.matches(".meld.lit")) ?? covered[0];
}

/** Shows the place that would win. @param {HTMLElement | null} place */
function aim(place) {
  const aimed = place?.matches(".lit") ? place : nearest(place, ".middle, .own");
  for (const each of all(".aimed")) each.classList.toggle("aimed", each === aimed);
  aimed?.classList.toggle("aimed", true);
}

/** A drag that ends where it began is also a click, and so is a long press. */
function swallowTheClick() {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  addEventListener("click", (click) => click.stopPropagation(), options);
  addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), options);
  setTimeout(() => over.abort());
}
