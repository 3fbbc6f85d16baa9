// Each player's plate, with the melds that lie in front of it.

import { BACK, colour, face, figure, portrait, spoken, written } from "./art.js";
import { h } from "./dom.js";

/** @import { Meld, Table } from "./types.js" */

/** @param {Table} table @param {number} at */
export function plate(table, at) {
  const seat = table.seats[at];
  const isHolding = table.phase === "play" && at !== table.you;
  const isCounted = table.phase !== "play";
  const gain = figure(seat.gain, true);
  const note = seat.absence || seat.note || seat.role;
  const looks = { ".on-turn": seat.onTurn || seat.winner, ".absent": seat.absence !== "" };
  return h(
    "div.plate",
    { ...looks, "--seat": colour(at), "data-plate": at },
    portrait(seat, at),
    seat.dealer && h("span.dealer", { role: "img", "aria-label": "Dealer" }, "D"),
    h("h2", { dir: "auto" }, seat.name, seat.role && h("span.unseen", {}, `, ${seat.role}`)),
    h(
      "p.score",
      {},
      h("span.unseen", {}, "Total "),
      figure(seat.total),
      seat.gain !== 0 && h("span.unseen", {}, ", this round"),
      seat.gain !== 0 &&
        h("span.gain", { ".loss": seat.gain < 0 }, isCounted ? ` (${gain})` : ` ${gain}`),
    ),
    h("p.note", {}, written(note)),
    isHolding &&
      h(
        "span.hand-size",
        { ".alarm": seat.count === 1, role: "img", "aria-label": `Cards in hand: ${seat.count}` },
        face(BACK),
        h("b", {}, `${seat.count}`),
      ),
  );
}

/** @param {Table} table @param {number} owner */
export function meldsOf(table, owner) {
  return table.melds.flatMap((each, at) => (each.owner === owner ? [meld(table, each, at)] : []));
}

/** A card that scores for somebody else carries their face. @param {Table} table @param {Meld} meld @param {number} at */
function meld(table, { owner, isRun, cards, scorers }, at) {
  const names = cards.map((card, index) => {
    const scorer = scorers[index];
    return scorer === owner ? spoken(card) : `${spoken(card)} for ${table.seats[scorer].name}`;
  });
  const target = `meld ${at}`;
  const isLit = table.targets.includes(target);
  const label = `${isRun ? "Run" : "Set"}: ${names.join(", ")}`;
  return h(
    "button.meld",
    {
      "data-key": target,
      "data-target": target,
      ".lit": isLit,
      "aria-label": isLit ? `${label}. The chosen cards can go here` : label,
    },
    cards.map((card, index) => {
      const scorer = scorers[index];
      const isLaidOff = scorer !== owner;
      const looks = { "data-card": card.slice(0, 2), ".laid-off": isLaidOff };
      const pin = isLaidOff && portrait(table.seats[scorer], scorer);
      return h("span.card", { ...looks, "--seat": colour(scorer) }, face(card, true), pin);
    }),
  );
}

/** The others, clockwise from one's own left. @param {Table} table */
export function others(table) {
  const count = table.seats.length;
  const seats = Array.from({ length: count - 1 }, (_, step) => (table.you + step + 1) % count);
  const drawn = seats.map((at) =>
    h(
      "div.seat",
      { "data-key": at },
      plate(table, at),
      h("div.melds", {}, meldsOf(table, at), leftOver(table.seats[at].shown)),
    ),
  );
  return h(
    "div.others",
    { ".crowded": count > 4, tabindex: 0, role: "group", "aria-label": "The other players" },
    h("div.seats", {}, drawn),
  );
}

/** @param {string[]} cards */
function leftOver(cards) {
  const label = `Left in hand: ${cards.map(spoken).join(", ")}`;
  const faces = cards.map((card) => h("span.card", {}, face(card, true)));
  return cards.length > 0 && h("span.meld.left-over", { role: "img", "aria-label": label }, faces);
}
