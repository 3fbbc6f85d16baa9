// A control that has just appeared, moved or changed its meaning ignores taps for a moment:
// they were meant for what was there before.

import { all, nearest, room } from "./dom.js";

export const CONTROLS = "[data-act], [data-id], [data-target]";
const MOMENT = 450; // milliseconds

/** @type {Map<HTMLElement, {meaning: string, box: DOMRect, since: number}>} */
let known = new Map();

/**
 * Call it after any change to the screen.
 * @param {boolean} isChosen The player's own choice made the change, so it is no surprise.
 */
export function watchControls(isChosen = false) {
  const now = isChosen ? -Infinity : performance.now();
  const controls = all(CONTROLS, all("dialog[open]")[0] ?? room);
  known = new Map(
    controls.map((control) => {
      const [was, box] = [known.get(control), control.getBoundingClientRect()];
      const meaning = meaningOf(control);
      const isSame = was && (isChosen || (was.meaning === meaning && stays(was.box, box)));
      return [control, { meaning, box, since: isSame ? was.since : now }];
    }),
  );
}

/** @param {HTMLElement} control */
function meaningOf(control) {
  const label = control.getAttribute("aria-label") ?? control.textContent;
  return JSON.stringify([control.dataset, label, control.matches(".lit, [aria-disabled=false]")]);
}

/** Whether its middle is still where it was aimed at. @param {DOMRect} was @param {DOMRect} is */
function stays(was, is) {
  const [x, y] = [is.x + is.width / 2, is.y + is.height / 2];
  return was.left <= x && x <= was.right && was.top <= y && y <= was.bottom;
}

addEventListener(
  "click",
  (click) => {
    const control = nearest(click.target, CONTROLS);
    const since = (control && known.get(control)?.since) ?? -Infinity;
    if (performance.now() - since < MOMENT) click.stopPropagation();
  },
  { capture: true },
);
