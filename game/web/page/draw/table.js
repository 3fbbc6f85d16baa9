// The whole table, drawn from what the host has said.

import { BACK, aloud, face, portrait, spoken, written } from "./art.js";
import { h } from "../dom.js";
import { roundEnd } from "./round_end.js";
import { isAdvised, isLit, meldsOf, others, plate } from "./seats.js";
import { _ } from "../words.js";

/** @import { Button, Codes, DealChoice, Effect, HandCard, Presence, RuleBook, TableState } from "../types.js" */

/** @import { Child } from "../dom.js" */
/**
 * What the site adds, where there is no host: among the notices, in the menu, and to the result.
 * @typedef {{warning?: Child, menu?: Child[], story?: Child, result?: Child[]}} Extras
 */

/**
 * @typedef {object} Scene
 * @property {TableState} table
 * @property {Presence | null} presence
 * @property {RuleBook | null} book
 * @property {Codes | null} codes
 * @property {string} token
 * @property {string[]} unread Notices, such as of seats that have changed hands, newest first.
 * @property {string[]} opened Those that the sheet of notices shows.
 * @property {Set<string>} chosen Ahead of the host, so that a tap shows at once.
 * @property {number | null} deal The dealer's choice so far.
 * @property {Map<number, Effect>} reactions By seat.
 * @property {boolean} isOffline
 * @property {string} farewell
 * @property {Extras} extras
 */

const MARKS = { "": "", new: _("NEW"), play: _("PLAY") };
const SPOKEN_MARKS = { "": "", new: _("new"), play: _("must be played") };

/** @param {Scene} scene */
export function drawTable(scene) {
  const { table } = scene;
  const { title, round, goal } = table.heading;
  const end = table.deal || table.question ? null : table.round_end;
  const looks = {
    ".your-turn": table.is_your_turn,
    ".offline": scene.isOffline,
    ".counted": Boolean(end),
    ".watched": table.is_watching,
    ".many": table.plates.length > 4,
  };
  return h(
    `div.table.${table.phase}`,
    { ...looks, "data-key": "table", "data-version": table.version },
    h(
      "header",
      {},
      h("h1", {}, title, h("small", {}, ` ${round}`, goal && h("span.goal", {}, ` · ${goal}`))),
      buttons(table, ["header"], "button"),
    ),
    notices(scene),
    h(
      "div.felt",
      {},
      h("div.far", {}, others(scene), !table.is_watching && ownArea(scene)),
      h("div.near", {}, end ? roundEnd(scene, end, afterTheCount(scene)) : near(scene)),
    ),
  );
}

/** @param {Scene} scene */
function near(scene) {
  const { table } = scene;
  return [
    table.phase !== "lobby" && h("div.middle", {}, stock(table), lane(table)),
    table.phase === "lobby" && !table.deal && !table.sheet.length && inBrief(scene),
    line(table),
    !table.is_watching && hand(scene),
    table.deal ? dealChoice(table.deal, scene.deal) : foot(scene),
  ];
}

/** @param {Scene} scene */
function inBrief({ book }) {
  const lines = book?.summary.map((each) => h("li", {}, each));
  return h("ul.in-brief", { "aria-label": _("Rules") }, lines);
}

/** @param {Scene} scene */
function foot(scene) {
  return scene.table.is_watching && !scene.table.match_end ? watching(scene) : tools(scene.table);
}

/** The panel's title says how the round ended, so the line shows only while there is no way on. @param {Scene} scene */
function afterTheCount(scene) {
  const { table } = scene;
  const waits = !table.buttons.some(({ key }) => key === "next") && !table.is_watching;
  return waits ? [line(table), foot(scene)] : [foot(scene)];
}

/** @param {TableState} table */
function line({ question, deal, prompt, plates, cards }) {
  const asked = question ?? (prompt.speaker === null ? deal : null);
  const guide = !asked && prompt.speaker !== null && portrait(plates[prompt.speaker], prompt.mood);
  const looks = { ".asks": Boolean(asked), ".refusal": !asked && prompt.tone === "refusal" };
  const [first, ...more] = (asked ?? prompt).text.split("\n");
  if (!asked && cards.hand.some(({ danger }) => danger))
    more.push(_("Each % is the chance that a rival can use that card."));
  return h(
    "p.line",
    { ...looks, ".guided": Boolean(guide) },
    guide,
    h("span", {}, written(first), more.length > 0 && h("small", {}, written(` ${more.join(" ")}`))),
  );
}

/** A question or else the notices, and every offer. @param {Scene} scene */
export function notices({ table, presence, unread, isOffline, farewell, extras }) {
  /** @param {string} act @param {number} seat @param {string} label */
  const answer = (act, seat, label) =>
    h("button.tool", { "data-act": act, "data-number": seat }, label);
  const messages = unread.map((message) => h("span", {}, written(message)));
  const ways = [answer("read", 0, _("OK")), answer("more", 0, _("More"))];
  const told = unread.length > 0 && h("p.told", {}, h("span", {}, messages), ways);
  const knocks = (presence?.asked_for ?? []).map((seat, at) => {
    const question = h("span", {}, presence?.questions[at]);
    return h("p", {}, question, answer("vouch", seat, _("Yes")), answer("deny", seat, _("No")));
  });
  const offers = buttons(table, ["offer"], "button.tool");
  const shown = isOffline
    ? [h("p", {}, farewell || _("The host can't be reached. Trying again…"))]
    : [knocks[0] ?? told, offers.length > 0 && h("p.offers", {}, offers)];
  return h("div.notices", { role: "status" }, extras.warning, shown);
}

/** In place of a hand and its buttons. @param {Scene} scene */
export function watching({ presence }) {
  const sit = h("button.tool", { "data-act": "sit" }, _("Take a seat"));
  const words = presence?.prospect || _("You are watching.");
  return h(
    "div.onlooker",
    { "data-key": "onlooker" },
    h("p", {}, words),
    !presence?.prospect && sit,
  );
}

/** @param {TableState} table */
function stock(table) {
  const { stock } = table.cards;
  const label = stock
    ? _("Draw from the stock: {count} left", { count: stock })
    : _("The stock is empty");
  const looks = {
    ".lit": table.may_pick_up && stock > 0,
    ".advised": isAdvised(table, "stock 0"),
    ".empty": !stock,
  };
  return h(
    "button.stock",
    { ...looks, "data-target": "stock 0", "data-lift": "", "aria-label": label },
    face(BACK),
    h("b", {}, `${stock}`),
  );
}

/**
 * A place to put cards down, which lies under those that are there, and its tab, which lies over.
 * @param {TableState} table @param {string} target @param {string} label
 */
function place(table, target, label) {
  const [lit, advised] = [isLit(table, target), isAdvised(table, target)];
  const looks = { ".lit": lit, ".advised": advised };
  const button = h("button.place", { ...looks, "aria-disabled": !lit, "aria-label": label });
  return [button, (lit || advised) && h("span.tab", { "aria-hidden": true }, label)];
}

/** @param {TableState} table */
function lane(table) {
  const cards = table.cards.row.map((card, at) => {
    const slots = { card: spoken(card), count: table.cards.row.length - 1 - at };
    const label = slots.count
      ? _("{card}, with {count} after it", slots)
      : _("{card}, top of the row", slots);
    const links = { "data-key": at, "data-target": `row ${at}`, "data-card": card };
    const looks = {
      ".advised": isAdvised(table, `row ${at}`),
      ".coming": slots.count < (table.question?.coming.length ?? 0),
    };
    return h(
      "button.card",
      { ...links, ...looks, "data-lift": "", "aria-label": label },
      face(card),
    );
  });
  const timer = h("span.timer", {
    "data-key": table.version,
    "--seconds": `${table.call_window}s`,
  });
  return h(
    "div.lane",
    { "data-target": "lane 0", role: "group", "aria-label": _("The discard row") },
    h("div.fan", { "data-key": "row" }, cards),
    place(table, "lane 0", _("Discard")),
    table.call_window > 0 && timer,
  );
}

/** @param {Scene} scene */
function ownArea(scene) {
  const { table } = scene;
  const waiting = table.cards.waiting.map(({ id, card }, at) => {
    const links = { "data-key": id, "data-id": id, "data-target": `waiting ${at}` };
    const label = _("Take back the waiting {card}", { card: spoken(card) });
    const more = { "data-card": card, "data-lift": "", "aria-label": label };
    return h("button.card", { ...links, ...more }, face(card, true));
  });
  const melds = meldsOf(table, table.cards.you);
  return h(
    "div.own",
    { "data-target": "area 0", role: "group", "aria-label": _("Your own area") },
    plate(scene, table.cards.you),
    table.phase !== "lobby" &&
      h("div.melds", {}, melds, waiting.length > 0 && h("span.meld.waiting", {}, waiting)),
    table.phase === "play" && place(table, "area 0", _("Play here")),
  );
}

/** @param {Scene} scene */
function hand({ table, chosen }) {
  /** @param {HandCard} held @param {number} at */
  const draw = ({ id, card, mark, is_apart, danger }, at) =>
    h(
      "button.card",
      {
        "data-key": id,
        "data-id": id,
        "data-card": card,
        "data-lift": "",
        ".apart": is_apart,
        ".advised": isAdvised(table, `hand ${at}`),
        "aria-pressed": chosen.has(id),
        "aria-label": [spoken(card), SPOKEN_MARKS[mark], danger?.label].filter(Boolean).join(", "),
      },
      face(card),
      mark && h(`span.mark.${mark}`, { "data-mark": MARKS[mark] }),
      danger && h(`span.mark.${danger.level}`, { "data-mark": danger.label }),
    );
  const links = { "data-target": "hand 0", role: "group", "aria-label": _("Your hand") };
  return h("div.hand", links, h("div.fan", {}, table.cards.hand.map(draw)));
}

/** @param {TableState} table @param {Button["place"][]} places @param {string} kind */
export function buttons(table, places, kind) {
  const shown = places.flatMap((place) => table.buttons.filter((each) => each.place === place));
  // A phone has no room for Redo until it is of use.
  return shown
    .filter((each) => each.is_enabled || each.key !== "redo")
    .map(({ key, label, place, is_enabled, is_urged }) => {
      const looks = { ".urged": is_urged && is_enabled, ".main": place === "main" };
      const links = { "data-key": key, "data-act": "press", "aria-label": aloud(label) };
      return h(
        kind,
        { ...looks, ...links, "aria-disabled": !is_enabled },
        h("span", {}, written(label)),
      );
    });
}

/** @param {TableState} table */
function tools(table) {
  if (!table.question) {
    return h(
      "div.tools",
      { "data-key": "tools" },
      table.phase === "lobby" && [
        h("button.tool", { "data-key": "help", "data-act": "press" }, _("How to play")),
        h("button.tool", { "data-key": "invite", "data-act": "press" }, _("Invite")),
      ],
      buttons(table, ["small", "above", "main"], "button.tool"),
    );
  }
  const { answers, usual } = table.question;
  /** @param {string} label @param {number} at */
  const answer = (label, at) =>
    h(
      "button.tool",
      { "data-act": "answer", "data-number": at, ".urged": at === usual },
      written(label),
    );
  return h("div.tools.answers", { "data-key": "answers" }, answers.map(answer));
}

/** @param {DealChoice} choice @param {number | null} chosen */
function dealChoice({ sizes, usual, about, deal_label, most_label }, chosen) {
  const { size, note } = sizes.find((each) => each.size === chosen) ?? sizes[usual];
  const [least, most] = [sizes[0].size, sizes[sizes.length - 1].size];
  /** @param {string} text @param {string} label @param {number} to */
  const step = (text, label, to) => {
    const links = { "data-act": "size", "data-number": to, "aria-label": label };
    return h("button.tool", { ...links, "aria-disabled": to === size }, text);
  };
  return h(
    "div.dealing",
    { "data-key": "dealing" },
    h("p", { role: "status" }, h("b", {}, `${size}`), note),
    h("small", {}, about),
    h(
      "div.tools",
      {},
      step("−", _("One card fewer"), Math.max(size - 1, least)),
      step("+", _("One card more"), Math.min(size + 1, most)),
      step(most_label, most_label, most),
      h("button.tool.urged.main", { "data-act": "deal", "data-number": size }, deal_label),
    ),
  );
}
