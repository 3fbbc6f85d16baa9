// The table changes at once, and the cards catch up.

import { all } from "../dom.js";

const EASING = { duration: 260, easing: "ease-out" };

/** @type {Animation[]} */
const flights = [];

/**
 * @param {() => void} change Redraws the table.
 * @param {string} source Where any card that was not on show comes from.
 */
export function glide(change, source) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return change();
  const before = all("[data-card]").map((card) => ({
    card,
    name: card.dataset.card,
    place: card.getBoundingClientRect(),
  }));
  change();
  const left = before.filter(({ card }) => !card.isConnected);
  const paths = all("[data-card]").map((card) => {
    const was =
      before.find((each) => each.card === card) ??
      left.find((each) => each.name === card.dataset.card);
    const from = was?.place ?? all(source)[0]?.getBoundingClientRect();
    return { card, from, to: card.getBoundingClientRect() };
  });
  for (const { card, from, to } of paths) {
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 2) continue;
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    flights.push(card.animate({ translate }, EASING));
  }
}

/** Before anything is measured, as a card on its way seems to stick out of its place. */
export function land() {
  for (const flight of flights.splice(0)) flight.cancel();
}
