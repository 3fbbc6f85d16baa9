// What opens over the table: the score sheet, the round so far, and the rules.

import { colour, face, figure, portrait, spoken, written } from "./art.js";
import { all, h, patch } from "../dom.js";
import { _ } from "../words.js";

/** @import { Example, RuleBook, TableState } from "../types.js" */

const sheet = /** @type {HTMLDialogElement} */ (all("#sheet")[0]);
/** @type {((table: TableState) => HTMLElement[]) | null} */
let contents = null;

/** @param {string} which @param {TableState} table */
export function openSheet(which, table) {
  contents = which === "log" ? log : scores;
  patch(sheet, contents(table));
  sheet.showModal();
  all(".scroll", sheet)[0].scrollTo(0, Number.MAX_SAFE_INTEGER >>> 8);
}

/** @param {string} title @param {RuleBook} book */
export function openRules(title, { summary, chapters }) {
  const lines = summary.map((line) => h("li", {}, line));
  const parts = chapters.flatMap((chapter) => [
    h("h3", {}, chapter.title),
    ...chapter.paragraphs.map((paragraph) => h("p", {}, written(paragraph))),
    h("div.examples", {}, chapter.examples.map(example)),
  ]);
  contents = null;
  patch(sheet, framed(title, h("div.rules", {}, h("ul", {}, lines), parts)));
  sheet.showModal();
  all(".scroll", sheet)[0].scrollTo(0, 0);
}

/** @param {Example} example */
function example({ cards, caption, allowed }) {
  const label = cards.map(spoken).join(", ");
  const faces = cards.map((word) => face(word, true));
  return h(
    "figure",
    { ".barred": !allowed },
    h("span.cards", { role: "img", "aria-label": label }, faces),
    h("figcaption", {}, written(caption)),
  );
}

/** Play goes on behind it. @param {TableState} table */
export function refreshSheet(table) {
  if (sheet.open && contents) patch(sheet, contents(table));
}

export function closeSheet() {
  sheet.close();
}

/** @param {string} title @param {HTMLElement} body @param {HTMLElement[]} more */
function framed(title, body, more = []) {
  return [
    h("h2", { id: "sheet-title" }, title),
    h("div.scroll", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, body),
    h(
      "div.tools",
      {},
      more,
      h("button.tool.urged", { "data-act": "close", autofocus: "" }, _("Close")),
    ),
  ];
}

/** A line for each player, since a phone is narrow and names are wide. @param {TableState} table */
function scores({ plates, sheet: rounds }) {
  const heads = [
    _("Player"),
    _("Total"),
    ...rounds.map((_gains, at) => _("Round {number}", { number: at + 1 })).reverse(),
  ];
  const lines = plates.map((seat, at) =>
    h(
      "tr",
      { "--seat": colour(at) },
      h("th", { scope: "row" }, portrait(seat, at), h("bdi", {}, seat.name)),
      h("td", {}, h("b", {}, figure(seat.total))),
      rounds.map(({ gains }) => h("td", {}, figure(gains[at] ?? 0, true))).reverse(),
    ),
  );
  const head = h(
    "tr",
    {},
    heads.map((title) => h("th", { scope: "col" }, title)),
  );
  return framed(_("Scores"), h("table", {}, h("thead", {}, head), h("tbody", {}, lines)));
}

/** @param {TableState} table */
function log({ log: turns, buttons }) {
  const more = buttons
    .filter(({ place }) => place === "menu")
    .map(({ key, label }) => h("button.tool", { "data-key": key, "data-act": "press" }, label));
  const lines = turns.map(({ text }) => h("li", {}, written(text)));
  return framed(_("This round"), h("ol", {}, lines), more);
}
