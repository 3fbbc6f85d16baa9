// The whole table, drawn from what the host has said.

import { BACK, aloud, face, spoken, written } from "./art.js";
import { h } from "./dom.js";
import { meldsOf, others, plate } from "./seats.js";

/** @import { Held, Presence, Table } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {Table} table
 * @property {Presence} presence
 * @property {string[]} unread Notices of seats that have changed hands.
 * @property {Set<string>} chosen Ahead of the host, so that a tap shows at once.
 * @property {number | null} deal The dealer's choice so far.
 * @property {boolean} isOffline
 */

const MARKS = { "": "", new: ", new", play: ", must be played" };

/** @param {Scene} scene */
export function drawTable(scene) {
  const { table } = scene;
  const looks = {
    ".your-turn": table.yourTurn,
    ".offline": scene.isOffline,
    ".many": table.seats.length > 4,
  };
  return h(
    `div.table.${table.phase}`,
    { ...looks, "data-key": "table", "data-version": table.version },
    h(
      "header",
      {},
      h("h1", {}, table.rules, h("small", {}, ` ${table.goal}`)),
      h("button", { "data-act": "log" }, "Log"),
      h("button", { "data-act": "scores" }, "Scores"),
      h("button", { "data-act": "rules" }, "Rules"),
    ),
    h("div.notices", { role: "status" }, notices(scene)),
    h(
      "div.felt",
      {},
      h("div.far", {}, others(table), ownArea(table)),
      h(
        "div.near",
        {},
        table.phase !== "lobby" && h("div.middle", {}, stock(table), lane(table)),
        h("p.line", { ".refusal": table.refused }, h("span", {}, written(table.line))),
        hand(scene),
        table.deals.length ? dealChoice(scene) : tools(table),
      ),
    ),
  );
}

/** @param {Scene} scene */
function notices({ presence, unread, isOffline }) {
  /** @param {string} act @param {number} seat @param {string} label */
  const answer = (act, seat, label) =>
    h("button.tool", { "data-act": act, "data-number": seat }, label);
  if (isOffline) return [h("p", {}, "The host can't be reached. Trying again…")];
  const told = unread.map((message) => h("p", {}, h("span", {}, message), answer("read", 0, "OK")));
  const knocks = presence.asked_for.map((seat, at) => {
    const question = h("span", {}, presence.questions[at]);
    return h("p", {}, question, answer("vouch", seat, "Yes"), answer("deny", seat, "No"));
  });
  const waits = presence.overdue.map((seat) => {
    const remark = h("span", {}, `${presence.names[seat]} has been away for a while.`);
    return h("p", {}, remark, answer("stand in", seat, "Let a computer stand in"));
  });
  return [...knocks, ...told, ...waits].slice(0, 1);
}

/** @param {Table} table */
function stock({ stock, mayPickUp }) {
  const label = stock ? `Draw from the stock: ${stock} left` : "The stock is empty";
  const looks = { ".lit": mayPickUp && stock > 0, ".empty": !stock };
  return h(
    "button.stock",
    { ...looks, "data-target": "stock 0", "data-lift": "", "aria-label": label },
    face(BACK),
    h("b", {}, `${stock}`),
  );
}

/**
 * A place to put cards down, which lies under those that are there, and its tab, which lies over.
 * @param {Table} table @param {string} target @param {string} label
 */
function place(table, target, label) {
  const isLit = table.targets.includes(target);
  const button = h("button.place", { ".lit": isLit, "aria-disabled": !isLit, "aria-label": label });
  return isLit ? [button, h("span.tab", { "aria-hidden": true }, label)] : [button];
}

/** @param {Table} table */
function lane(table) {
  const cards = table.row.map((card, at) => {
    const above = table.row.length - 1 - at;
    const label = `${spoken(card)}, ${above ? `with ${above} above it` : "top of the row"}`;
    const links = { "data-key": at, "data-target": `row ${at}`, "data-card": card };
    return h("button.card", { ...links, "data-lift": "", "aria-label": label }, face(card));
  });
  const timer = h("span.timer", { "data-key": table.version, "--seconds": `${table.window}s` });
  return h(
    "div.lane",
    { "data-target": "lane 0", role: "group", "aria-label": "The discard row" },
    h("div.fan", { "data-key": "row" }, cards),
    place(table, "lane 0", "Discard"),
    table.window > 0 && timer,
  );
}

/** @param {Table} table */
function ownArea(table) {
  const waiting = table.hand
    .filter((held) => held.waiting)
    .map(({ id, card }, at) => {
      const links = { "data-key": id, "data-id": id, "data-target": `waiting ${at}` };
      const label = `Take back the waiting ${spoken(card)}`;
      const more = { "data-card": card, "data-lift": "", "aria-label": label };
      return h("button.card", { ...links, ...more }, face(card, true));
    });
  const melds = meldsOf(table, table.you);
  return h(
    "div.own",
    { "data-target": "area 0", role: "group", "aria-label": "Your own area" },
    plate(table, table.you),
    table.phase !== "lobby" &&
      h("div.melds", {}, melds, waiting.length > 0 && h("span.meld.waiting", {}, waiting)),
    table.phase === "play" && place(table, "area 0", "Play here"),
  );
}

/** @param {Scene} scene */
function hand({ table, chosen }) {
  const held = table.hand.filter((each) => !each.waiting);
  /** @param {Held} piece @param {number} at */
  const draw = ({ id, card, group, mark }, at) =>
    h(
      "button.card",
      {
        "data-key": id,
        "data-id": id,
        "data-card": card,
        "data-lift": "",
        ".apart": at > 0 && held[at - 1].group !== group,
        "aria-pressed": chosen.has(id),
        "aria-label": spoken(card) + MARKS[mark],
      },
      face(card),
      mark && h(`span.mark.${mark}`, { "data-mark": mark }),
    );
  const links = { "data-target": "hand 0", role: "group", "aria-label": "Your hand" };
  return h("div.hand", links, h("div.fan", {}, held.map(draw)));
}

/** @param {Table} table */
function tools({ answers, buttons }) {
  if (answers.length) {
    /** @param {string} label @param {number} at */
    const answer = (label, at) =>
      h("button.tool", { "data-act": "answer", "data-number": at, ".urged": !at }, written(label));
    return h("div.tools.answers", { "data-key": "answers" }, answers.map(answer));
  }
  const shown = buttons.filter(({ key }) => key !== "take back");
  return h(
    "div.tools",
    { "data-key": "tools" },
    shown.map(({ key, label, enabled, urged }) => {
      const looks = { ".urged": urged && enabled, "aria-disabled": !enabled };
      const links = { "data-key": key, "data-act": "press", "aria-label": aloud(label) };
      return h("button.tool", { ...looks, ...links }, h("span", {}, written(label)));
    }),
  );
}

/** @param {Scene} scene */
function dealChoice({ table: { deals }, deal }) {
  const { size, note } =
    deals.find((each) => each.size === deal) ?? deals.find((each) => each.usual) ?? deals[0];
  const [least, most] = [deals[0].size, deals[deals.length - 1].size];
  /** @param {string} text @param {string} label @param {number} to */
  const step = (text, label, to) => {
    const links = { "data-act": "size", "data-number": to, "aria-label": label };
    return h("button.tool", { ...links, "aria-disabled": to === size }, text);
  };
  return h(
    "div.dealing",
    { "data-key": "dealing" },
    h("p", { role: "status" }, h("b", {}, `${size}`), note),
    h(
      "div.tools",
      {},
      step("−", "One card fewer", Math.max(size - 1, least)),
      step("+", "One card more", Math.min(size + 1, most)),
      step("Tiny Hands", "Tiny Hands", most),
      h(
        "button.tool.urged",
        { "data-key": "main", "data-act": "deal", "data-number": size },
        `Deal ${size}`,
      ),
    ),
  );
}
