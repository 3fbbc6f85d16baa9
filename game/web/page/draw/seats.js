// Each player's plate, with the melds that lie in front of it.

import { BACK, colour, face, figure, portrait, spoken, written } from "./art.js";
import { h } from "../dom.js";
import { isOn } from "../stored.js";
import { _ } from "../words.js";

/** @import { Effect, MeldShown, TableState } from "../types.js" */
/** @import { Scene } from "./table.js" */

/** @param {Scene} scene @param {number} at */
export function plate({ table, reactions }, at) {
  const [seat, reaction] = [table.plates[at], reactions.get(at)];
  const notes = seat.notes.length ? seat.notes : [seat.role];
  const isHeld = table.is_watching && table.phase === "play"; // even in the seat that one looks from
  const cards = isHeld ? table.cards.hands[at].length : seat.cards;
  const gain = figure(seat.gain, true);
  const scores = _("Total {total}, this round {gain}", { total: figure(seat.total), gain });
  const looks = {
    ".on-turn": seat.on_turn || seat.has_won,
    ".absent": seat.is_absent && !seat.is_free,
  };
  const isLobby = table.phase === "lobby" && !table.sheet.length;
  return h(
    "div.plate",
    { ...looks, "--seat": colour(seat.team), "data-plate": at },
    seat.is_free ? h("span.vacant") : portrait(seat, reaction?.mood ?? seat.mood),
    seat.is_dealer &&
      !isLobby &&
      h("span.dealer", { role: "img", "aria-label": _("Dealer") }, _("D")),
    h("h2", { dir: "auto" }, seat.name, seat.role && h("span.unseen", {}, `, ${seat.role}`)),
    !isLobby &&
      h(
        "p.score",
        { role: "img", "aria-label": scores },
        figure(seat.total),
        seat.gain !== 0 && h("span.gain", { ".loss": seat.gain < 0 }, ` ${gain}`),
      ),
    said(reaction),
    h(
      "p.note",
      {},
      notes.map((note) => h("span", {}, written(note))),
    ),
    cards !== null &&
      h(
        "span.hand-size",
        {
          ".alarm": cards === 1,
          role: "img",
          "aria-label": _("Cards in hand: {count}", { count: cards }),
        },
        face(BACK),
        h("b", {}, `${cards}`),
      ),
  );
}

/** What people say has a switch of its own. @param {Effect | undefined} effect */
function said(effect) {
  const isHeard = effect?.line && (effect.kind !== "reaction" || isOn("talk"));
  return isHeard && h("q.said", { "data-key": effect.number }, effect.line);
}

/** Whether the chosen cards can go there. @param {TableState} table @param {string} target */
export function isLit({ targets }, target) {
  return targets.some((each) => each.join(" ") === target);
}

/** Whether a hint names it. @param {TableState} table @param {string} target */
export function isAdvised({ advice }, target) {
  return [...(advice?.cards ?? []), advice?.place].some((each) => each?.join(" ") === target);
}

/** @param {TableState} table @param {number} owner */
export function meldsOf(table, owner) {
  return table.cards.melds.flatMap((each, at) =>
    each.owner === owner ? [meld(table, each, at)] : [],
  );
}

/** A card that scores for somebody else carries their face. @param {TableState} table @param {MeldShown} meld @param {number} at */
function meld(table, { owner, is_run, is_doubled, cards, scorers }, at) {
  const names = cards.map((each, index) => {
    const [card, player] = [spoken(each), table.plates[scorers[index]].name];
    return scorers[index] === owner ? card : _("{card} for {player}", { card, player });
  });
  const [target, slots] = [`meld ${at}`, { cards: names.join(", ") }];
  const set = is_doubled ? _("Set that scores double: {cards}.", slots) : _("Set: {cards}.", slots);
  const label = is_run ? _("Run: {cards}.", slots) : set;
  return h(
    "button.meld",
    {
      "data-key": target,
      "data-target": target,
      ".lit": isLit(table, target),
      ".doubled": is_doubled,
      ".advised": isAdvised(table, target),
      "aria-label": isLit(table, target) ? `${label} ${_("The chosen cards can go here.")}` : label,
    },
    cards.map((card, index) => {
      const scorer = scorers[index];
      const isLaidOff = scorer !== owner;
      const looks = { "data-card": card.slice(0, 2), ".laid-off": isLaidOff };
      const pin = isLaidOff && portrait(table.plates[scorer]);
      return h(
        "span.card",
        { ...looks, "--seat": colour(table.plates[scorer].team) },
        face(card, true),
        pin,
      );
    }),
  );
}

/** Clockwise from one's left, but with partners together and one's own last. @param {Scene} scene */
export function others(scene) {
  const { table } = scene;
  const { you, hands } = table.cards;
  const round = hands.slice(1).map((_hand, step) => (you + step + 1) % hands.length);
  const teams = [...new Set(round.map((at) => table.plates[at].team))];
  const own = table.plates[you].team;
  const seats = [...teams.filter((team) => team !== own), own].flatMap((team) =>
    round.filter((at) => table.plates[at].team === team),
  );
  const drawn = (table.is_watching ? [...hands.keys()] : seats).map((at) =>
    h("div.seat", { "data-key": at }, plate(scene, at), h("div.melds", {}, meldsOf(table, at))),
  );
  return h(
    "div.others",
    {
      ".crowded": drawn.length > 3,
      tabindex: 0,
      role: "group",
      "aria-label": _("The other players"),
    },
    h("div.seats", {}, drawn),
  );
}
