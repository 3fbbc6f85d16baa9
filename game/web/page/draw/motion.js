// The table changes at once, and the cards catch up.

import { all } from "../dom.js";

const EASING = { duration: 260, easing: "ease-out" };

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
  for (const { card } of before) for (const flight of card.getAnimations()) flight.cancel();
  change();
  const left = before.filter(({ card }) => !card.isConnected);
  const flights = all("[data-card]").map((card) => {
    const was =
      before.find((each) => each.card === card) ??
      left.find((each) => each.name === card.dataset.card);
    const from = was?.place ?? all(source)[0]?.getBoundingClientRect();
    return { card, from, to: card.getBoundingClientRect() };
  });
  for (const { card, from, to } of flights) {
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 2) continue;
    card.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, EASING);
  }
}
