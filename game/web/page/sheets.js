// What opens over the table: the score sheet, the round so far, and the rules.

import { BACK, colour, face, figure, portrait, spoken, written } from "./art.js";
import { all, h, patch } from "./dom.js";

/** @import { Example, RuleBook, Table } from "./types.js" */

const sheet = /** @type {HTMLDialogElement} */ (all("#sheet")[0]);
/** @type {((table: Table) => HTMLElement[]) | null} */
let contents = null;

/** @param {"scores" | "log"} which @param {Table} table */
export function openSheet(which, table) {
  contents = which === "scores" ? scores : log;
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
  const label = cards.map((word) => (word === BACK ? "a card face down" : spoken(word))).join(", ");
  const faces = cards.map((word) => face(word, true));
  return h(
    "figure",
    { ".barred": !allowed },
    h("span.cards", { role: "img", "aria-label": label }, faces),
    h("figcaption", {}, written(caption)),
  );
}

/** Play goes on behind it. @param {Table} table */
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
      h("button.tool.urged", { "data-act": "close", autofocus: "" }, "Close"),
    ),
  ];
}

/** A line for each player, since a phone is narrow and names are wide. @param {Table} table */
function scores({ seats, sheet: rounds }) {
  const heads = ["Player", "Total", ...rounds.map((_, at) => `Round ${at + 1}`).reverse()];
  const lines = seats.map((seat, at) =>
    h(
      "tr",
      { "--seat": colour(at) },
      h("th", { scope: "row" }, portrait(seat, at), h("bdi", {}, seat.name)),
      h("td", {}, h("b", {}, figure(seat.total))),
      rounds.map((gains) => h("td", {}, figure(gains[at], true))).reverse(),
    ),
  );
  const head = h(
    "tr",
    {},
    heads.map((title) => h("th", { scope: "col" }, title)),
  );
  return framed("Scores", h("table", {}, h("thead", {}, head), h("tbody", {}, lines)));
}

/** @param {Table} table */
function log({ told, buttons }) {
  const lines = told.length ? told : ["Nobody has moved yet."];
  const takeBack = buttons
    .filter(({ key }) => key === "take back")
    .map(({ key, label }) => h("button.tool", { "data-key": key, "data-act": "press" }, label));
  const list = h(
    "ol",
    {},
    lines.map((line) => h("li", {}, written(line))),
  );
  return framed("The latest moves", list, takeBack);
}
