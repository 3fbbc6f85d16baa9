// Says what happened to a screen reader, and tells everybody when it is their turn.

import { aloud } from "./draw/art.js";
import { h, news } from "./dom.js";
import { _ } from "./words.js";

/** @import { TableState } from "./types.js" */

const KEPT_LINES = 12;
const chime = new Audio("turn.wav");

news.setAttribute("aria-label", _("What happened"));

/** @param {TableState | null} before @param {TableState} now */
export function announce(before, now) {
  const last = before ? (before.effects.at(-1)?.number ?? 0) : Infinity;
  const lines = now.effects.flatMap(({ number, news }) => (number > last && news ? [news] : []));
  const line = (now.question ?? now.prompt).text;
  if (line !== (before?.question ?? before?.prompt)?.text && !lines.includes(line))
    lines.push(line);
  news.append(...lines.map((line) => h("p", {}, aloud(line))));
  while (news.children.length > KEPT_LINES) news.children[0].remove();

  document.title = now.is_your_turn ? _("Your turn · Rummy 500") : _("Rummy 500");
  if (
    now.is_your_turn &&
    !before?.is_your_turn &&
    navigator.userActivation?.hasBeenActive !== false
  ) {
    navigator.vibrate?.(120);
    chime.play().catch(() => {}); // A browser may refuse, and the table says so too.
  }
}
