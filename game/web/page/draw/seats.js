// Each player's plate, with the melds that lie in front of it.

import { BACK, colour, face, figure, portrait, spoken, written } from "./art.js";
import { h } from "../dom.js";
import { _ } from "../words.js";

/** @import { MeldShown, TableState } from "../types.js" */

/** @param {TableState} table @param {number} at */
export function plate(table, at) {
  const seat = table.plates[at];
  const gain = figure(seat.gain, true);
  const scores = _("Total {total}, this round {gain}", { total: figure(seat.total), gain });
  const looks = { ".on-turn": seat.on_turn || seat.has_won, ".absent": seat.is_absent };
  return h(
    "div.plate",
    { ...looks, "--seat": colour(at), "data-plate": at },
    portrait(seat, at),
    seat.is_dealer && h("span.dealer", { role: "img", "aria-label": _("Dealer") }, _("D")),
    h("h2", { dir: "auto" }, seat.name, seat.role && h("span.unseen", {}, `, ${seat.role}`)),
    h(
      "p.score",
      { role: "img", "aria-label": scores },
      figure(seat.total),
      seat.gain !== 0 &&
        h(
          "span.gain",
          { ".loss": seat.gain < 0 },
          table.phase === "play" ? ` ${gain}` : ` (${gain})`,
        ),
    ),
    h("p.note", {}, written(seat.notes[0] ?? seat.role)),
    seat.cards !== null &&
      h(
        "span.hand-size",
        {
          ".alarm": seat.cards === 1,
          role: "img",
          "aria-label": _("Cards in hand: {count}", { count: seat.cards }),
        },
        face(BACK),
        h("b", {}, `${seat.cards}`),
      ),
  );
}

/** Whether the chosen cards can go there. @param {TableState} table @param {string} target */
export function isLit({ targets }, target) {
  return targets.some((each) => each.join(" ") === target);
}

/** @param {TableState} table @param {number} owner */
export function meldsOf(table, owner) {
  return table.cards.melds.flatMap((each, at) =>
    each.owner === owner ? [meld(table, each, at)] : [],
  );
}

/** A card that scores for somebody else carries their face. @param {TableState} table @param {MeldShown} meld @param {number} at */
function meld(table, { owner, is_run, cards, scorers }, at) {
  const names = cards.map((each, index) => {
    const [card, player] = [spoken(each), table.plates[scorers[index]].name];
    return scorers[index] === owner ? card : _("{card} for {player}", { card, player });
  });
  const [target, slots] = [`meld ${at}`, { cards: names.join(", ") }];
  const label = is_run ? _("Run: {cards}.", slots) : _("Set: {cards}.", slots);
  return h(
    "button.meld",
    {
      "data-key": target,
      "data-target": target,
      ".lit": isLit(table, target),
      "aria-label": isLit(table, target) ? `${label} ${_("The chosen cards can go here.")}` : label,
    },
    cards.map((card, index) => {
      const scorer = scorers[index];
      const isLaidOff = scorer !== owner;
      const looks = { "data-card": card.slice(0, 2), ".laid-off": isLaidOff };
      const pin = isLaidOff && portrait(table.plates[scorer], scorer);
      return h("span.card", { ...looks, "--seat": colour(scorer) }, face(card, true), pin);
    }),
  );
}

/** The others, clockwise from one's own left. @param {TableState} table */
export function others(table) {
  const { you, hands } = table.cards;
  const seats = hands.slice(1).map((_hand, step) => (you + step + 1) % hands.length);
  const drawn = seats.map((at) =>
    h(
      "div.seat",
      { "data-key": at },
      plate(table, at),
      h("div.melds", {}, meldsOf(table, at), leftOver(hands[at].filter((card) => card !== BACK))),
    ),
  );
  return h(
    "div.others",
    {
      ".crowded": hands.length > 4,
      tabindex: 0,
      role: "group",
      "aria-label": _("The other players"),
    },
    h("div.seats", {}, drawn),
  );
}

/** @param {string[]} cards */
function leftOver(cards) {
  const label = _("Left in hand: {cards}", { cards: cards.map(spoken).join(", ") });
  const faces = cards.map((card) => h("span.card", {}, face(card, true)));
  return cards.length > 0 && h("span.meld.left-over", { role: "img", "aria-label": label }, faces);
}
