// The daily deal: what it is, and how it went.

import { h } from "../../../web/page/dom.js";
import { figure, portrait } from "../../../web/page/draw/art.js";
import { _ } from "../../../web/page/words.js";
import { button, goldButton, menu, words } from "./parts.js";

/** @import { DayCard, DayScreen } from "../../../web/page/types.js" */

const METALS = ["bronze", "silver", "gold"];

/** @param {DayScreen} screen */
export function day({ title, game, summary, rivals, aim, label, card }) {
  const faces = rivals.map((each) => h("div", {}, portrait(each), words([each.name, each.level])));
  const table = h(
    "section.board",
    {},
    h("h2", {}, game),
    h("div.rivals", {}, faces),
    h("p.aside", {}, summary),
  );
  const medals = h(
    "div.medals",
    {},
    METALS.map((metal) => h("div.won", {}, h(`span.medal.${metal}`))),
  );
  const parts = card
    ? [dayCard(card), table]
    : [table, h("section.board.aim", {}, medals, h("p", {}, aim))];
  const buttons = card?.line_to_share
    ? [button(label, "day"), shareButton(card)]
    : [goldButton(label, "day")];
  return menu(title, [h("div.halves", {}, parts)], buttons);
}

/** @param {DayCard} card */
export function shareButton({ line_to_share }) {
  return line_to_share && goldButton(_("Copy a line to share"), "share", line_to_share);
}

/** @param {DayCard} card */
export function dayCard({ verdict, medal, medal_scores, by_round, notes }) {
  const medals = medal_scores.map((least, at) =>
    h("div", { ".won": at === medal }, h(`span.medal.${METALS[at]}`), figure(least)),
  );
  const [heads, ...lines] = by_round;
  const head = h(
    "tr",
    {},
    heads.map((text) => (text ? h("th", { scope: "col" }, text) : h("td"))),
  );
  const rows = lines.map(([label, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "section.board.day",
    {},
    h("h2", {}, verdict),
    medals.length > 0 && h("div.medals", {}, medals),
    h("table", {}, h("tbody", {}, head, rows)),
    notes.map((note) => h("p.aside", {}, note)),
  );
}
