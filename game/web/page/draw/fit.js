// Makes the cards as large as leaves the whole table on the screen. Past that, the melds scroll.

import { all, room } from "../dom.js";
import { spreadHand } from "./hand_fan.js";
import { land } from "./motion.js";

const ROOMINESS = [1, 0.8, 0.6, 0.45, 0.3, 0.15, 0];
const CRAMPED = 0.1;

let rowLength = "";
let lastRoominess = 1;

export function fit() {
  land();
  for (const told of all(".told")) {
    told.classList.remove("overflows");
    told.classList.toggle("overflows", all(":scope > span", told).some(overflows));
  }
  // Each size that is tried takes a slow phone a frame, so nothing grows while a card is carried.
  const most = all(".ghost").length ? lastRoominess : 1;
  for (const roominess of ROOMINESS.filter((each) => each <= most)) {
    lastRoominess = roominess;
    room.style.setProperty("--roominess", `${roominess}`);
    room.classList.toggle("cramped", roominess < CRAMPED);
    all(".lane .fan").forEach(balance);
    all(".hand .fan").forEach(spreadHand);
    all(".note").forEach(shorten);
    const boxes = all(".others, .own .melds, .lane .fan, .round-end .scroll, .near, .felt");
    if (!boxes.some(overflows)) break;
  }
  for (const box of all(".others, .lane .fan, .round-end .scroll"))
    box.classList.toggle("scrolls", overflows(box));
  for (const row of all(".lane .fan")) {
    const length = `${row.children.length} in ${row.clientHeight}`;
    if (length !== rowLength) row.scrollTop = row.scrollHeight; // to the top card
    rowLength = length;
  }
}

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1;
}

/** Shows the fullest wording that fits on one line, or else the shortest. @param {HTMLElement} note */
function shorten(note) {
  const wordings = /** @type {HTMLElement[]} */ ([...note.children]);
  note.classList.remove("wraps");
  const fits = wordings.some((wording) => {
    for (const each of wordings) each.hidden = each !== wording;
    return note.scrollWidth <= note.clientWidth;
  });
  note.classList.toggle("wraps", !fits);
}

/** A row that wraps does so into lines of a length. @param {HTMLElement} fan */
function balance(fan) {
  const cards = all(".card", fan);
  fan.style.removeProperty("--across");
  const lines = new Set(cards.map((card) => card.offsetTop)).size;
  fan.classList.toggle("wrapped", lines > 1);
  if (lines > 1) fan.style.setProperty("--across", `${Math.ceil(cards.length / lines)}`);
}
