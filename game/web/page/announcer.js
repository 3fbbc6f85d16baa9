// Says what happened to a screen reader, and tells everybody when it is their turn.

import { aloud } from "./art.js";
import { h, news } from "./dom.js";

/** @import { Table } from "./types.js" */

const KEPT_LINES = 12;
const chime = new Audio("turn.wav");

/** @param {Table | null} before @param {Table} now */
export function announce(before, now) {
  const fresh = before ? now.toldInAll - before.toldInAll : 0;
  const lines = fresh > 0 ? now.told.slice(-fresh) : [];
  if (fresh < 0 && now.phase === "play" && before?.phase === "play") {
    lines.push("A move was taken back.");
  }
  if (now.line !== before?.line && !lines.includes(now.line)) lines.push(now.line);
  news.append(...lines.map((line) => h("p", {}, aloud(line))));
  while (news.children.length > KEPT_LINES) news.children[0].remove();

  document.title = now.yourTurn ? "Your turn · Rummy 500" : "Rummy 500";
  if (now.yourTurn && !before?.yourTurn && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(120);
    chime.play().catch(() => {}); // A browser may refuse, and the table says so too.
  }
}
