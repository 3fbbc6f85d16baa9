// What opens over the table: the score sheet, the round so far, the rules and the menu.

import { colour, face, figure, portrait, spoken, written } from "./art.js";
import { all, h, patch } from "../dom.js";
import { guestButtons, invite, leave, move, react, rename } from "./guest_sheets.js";
import { buttons } from "./table.js";
import { isOn } from "../stored.js";
import { _ } from "../words.js";

/** @import { Example } from "../types.js" */
/** @import { Scene } from "./table.js" */
/** @import { Setting } from "../stored.js" */
/** @typedef {{title: string, body: HTMLElement, startsAtEnd?: boolean, hasWayOn?: boolean}} Sheet */

/** By the key of their buttons. @type {Record<string, (scene: Scene) => Sheet>} */
const SHEETS = {
  log,
  notices,
  scores,
  "score-sheet": scores,
  rules,
  menu,
  help,
  react,
  invite,
  move,
  rename,
  leave,
};
/** @type {[Setting, string][]} */
const SWITCHES = [
  ["sound", _("Sound")],
  ["warns", _("Ask before I discard a card that could score")],
  ["fourColours", _("A colour for each suit")],
  ["talk", _("Show what the computer players say")],
  ["reactions", _("Show people's reactions")],
];
const HOW_TO_PLAY = [
  _("To begin your turn, tap the stock, or a card in the row to take it and all after it."),
  _("Tap cards in your hand to choose them, then tap a place that lights up, or the gold button."),
  _("Or drag them: to your own area to meld, to a meld to lay off, or to the row to discard."),
  _("Drag a card from the row to a meld or to your area to take it and play it at once."),
  _("Drag a card along your hand to move it. Hold a card to open or close a gap before it."),
];

const dialog = /** @type {HTMLDialogElement} */ (all("dialog")[0]);
let wanted = "";

dialog.addEventListener("cancel", closeSheet);

/** Says whether that button has a sheet. It shows at the next refresh. @param {string} key */
export function openSheet(key) {
  wanted = key in SHEETS ? key : "";
  return Boolean(wanted);
}

export function closeSheet() {
  wanted = "";
  dialog.close();
}

/** Play goes on behind it. @param {Scene} scene */
export function refreshSheet(scene) {
  if (!wanted) return;
  const { title, body, startsAtEnd, hasWayOn } = SHEETS[wanted](scene);
  const turn = scene.table.is_your_turn && h("p.turn", {}, _("It's your turn."));
  const close = h(
    "button.tool",
    { ".urged": !hasWayOn, "data-act": "close", autofocus: "" },
    _("Close"),
  );
  const links = { "data-key": wanted, tabindex: 0, "aria-labelledby": "sheet-title" };
  patch(all("#sheet")[0], [
    h("div.top", {}, h("h2", { id: "sheet-title" }, title), turn),
    h("div.scroll", { ...links, role: "group" }, body),
    h("div.tools", {}, close),
  ]);
  if (dialog.open) return;
  dialog.showModal();
  const [scroll] = all(".scroll", dialog);
  scroll.scrollTo(0, startsAtEnd ? scroll.scrollHeight : 0);
}

/** @param {Scene} scene @returns {Sheet} */
function rules({ table, book }) {
  return { title: table.heading.title, body: ruleBook(book) };
}

/** @param {Scene["book"]} book */
export function ruleBook(book) {
  const lines = book?.summary.map((line) => h("li", {}, line));
  const parts = book?.chapters.flatMap((chapter) => [
    h("h3", {}, chapter.title),
    ...chapter.paragraphs.map((paragraph) => h("p", {}, written(paragraph))),
    h("div.examples", {}, chapter.examples.map(example)),
  ]);
  return h("div.prose", {}, h("ul", {}, lines), parts);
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

/** A score pad, with a column for each player and a running total for each side. @param {Scene} scene @returns {Sheet} */
function scores({ table: { plates, sheet } }) {
  const teams = [...new Set(plates.map(({ team }) => team))];
  const sides = teams.map((team) => [...plates.keys()].filter((at) => plates[at].team === team));
  const names = sides.flat().map((at) => {
    const seat = plates[at];
    const looks = { scope: "col", "--seat": colour(seat.team) };
    return h("th", looks, portrait(seat), h("bdi", {}, seat.name));
  });
  /** @param {number[]} seats @param {import("../dom.js").Child[]} contents */
  const cell = (seats, ...contents) => h("td", { colspan: seats.length }, contents);
  const lines = sheet.map(({ label, gains, totals }) => {
    const cells = sides.map((seats) => {
      const own = gains.length ? seats.map((at) => gains[at]) : [];
      const figures = own.map((gain) => h("span", { ".loss": gain < 0 }, figure(gain, true)));
      return cell(seats, h("div.gains", {}, figures), figure(totals[seats[0]]));
    });
    return h("tr", {}, h("th", { scope: "row" }, label), cells);
  });
  const totals = sides.map((seats) => cell(seats, figure(plates[seats[0]].total)));
  const body = h(
    "table.pad",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, _("Round")), names)),
    h("tbody", {}, lines),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, _("Total")), totals)),
  );
  return { title: _("Scores"), body, startsAtEnd: true };
}

/** @param {Scene} scene @returns {Sheet} */
function log({ table: { log: turns, plates } }) {
  const lines = turns.map(({ seat, text }) =>
    h("li", {}, portrait(plates[seat]), h("span", {}, written(text))),
  );
  return { title: _("This round"), body: h("ol.turns", {}, lines), startsAtEnd: true };
}

/** @param {Scene} scene @returns {Sheet} */
function notices({ opened }) {
  const lines = opened.map((message) => h("li", {}, written(message)));
  return { title: _("Notices, newest first"), body: h("div.prose", {}, h("ul", {}, lines)) };
}

/** @param {Scene} scene @returns {Sheet} */
function menu(scene) {
  const usable = scene.table.buttons.filter(({ is_enabled }) => is_enabled);
  const own = buttons({ ...scene.table, buttons: usable }, ["menu", "offer"], "button.tool");
  const more = [...own, ...guestButtons(scene), ...(scene.extras.menu ?? [])];
  const { title, body } = help(scene);
  const parts = [h("div.ways", {}, more), switches(Boolean(scene.codes)), h("h3", {}, title), body];
  return { title: _("Menu"), body: h("div.prose", {}, parts) };
}

/** @param {boolean} hasGuests */
export function switches(hasGuests) {
  const shown = SWITCHES.filter(([setting]) => hasGuests || setting !== "reactions");
  const controls = shown.map(([setting, label]) => {
    const links = { "data-key": setting, "data-act": "switch" };
    return h("button.switch", { ...links, role: "switch", "aria-checked": isOn(setting) }, label);
  });
  return h("div", {}, controls);
}

/** @param {Scene} scene @returns {Sheet} */
function help({ codes }) {
  const calling = codes
    ? _("To call “Rummy!”, tap the card in the row before the gold bar runs out.")
    : _("When you can call “Rummy!”, play waits for you.");
  const hasMouse = matchMedia("(pointer: fine)").matches;
  const last = hasMouse
    ? _("With keys: Tab and the arrows move, Space chooses, and Shift with an arrow moves a card.")
    : _("No sound on an iPhone? Turn off its silent mode.");
  const steps = [...HOW_TO_PLAY, calling, last].map((step) => h("li", {}, step));
  return { title: _("How to play"), body: h("div.prose", {}, h("ul", {}, steps)) };
}
