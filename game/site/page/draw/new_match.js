// Setting up a match: its rules and players, one seat, and the house rules.

import { h } from "../../../web/page/dom.js";
import { colour, face, portrait } from "../../../web/page/draw/art.js";
import { _ } from "../../../web/page/words.js";
import { button, does, goldButton, menu, words } from "./parts.js";

/** @import { Child } from "../../../web/page/dom.js" */
/** @import { HouseRulesScreen, NewMatchScreen, Option, SeatScreen, Sitter, SwitchRow } from "../../../web/page/types.js" */

/** One of several. @param {string} action @param {Option} option @param {Child[]} picture */
function tile(action, { key, label, is_marked, is_enabled }, ...picture) {
  const looks = { "aria-pressed": is_marked, "aria-disabled": !is_enabled };
  return h("button.option", { ...does(action, key), ...looks }, picture, h("span", {}, label));
}

/** @param {NewMatchScreen} screen */
export function newMatch({ rule_sets, summary, players, count, limits, note, problem }) {
  const tiles = rule_sets.map((each) => {
    const cards = each.cards.map((card) => face(card, true));
    return tile("rule-set", each, h("span.three", {}, cards));
  });
  const rules = h(
    "section.board.rule-sets",
    {},
    h("div.options", {}, tiles),
    h("p.aside", {}, summary),
    h(
      "div.tools",
      {},
      button(_("Change the rules"), "house-rules"),
      button(_("Read the rules"), "read"),
    ),
  );
  /** @param {string} text @param {string} label @param {number} by @param {number} limit */
  const step = (text, label, by, limit) => {
    const looks = { "aria-label": label, "aria-disabled": players.length === limit };
    return h("button.tool", { ...does("count", by), ...looks }, text);
  };
  const stepper = h(
    "div.stepper",
    {},
    step("−", _("One player fewer"), -1, limits[0]),
    h("b", { role: "status" }, count),
    step("+", _("One player more"), 1, limits[1]),
  );
  const hint = note || _("Tap a seat to choose its character and level.");
  const seats = h(
    "section.board.seating",
    {},
    stepper,
    h("div.small-table", { ".full": players.length > 4 }, players.map(sitter)),
    h("p.aside", {}, hint),
  );
  const deal = goldButton(_("Deal"), "deal", "", problem);
  return menu(_("New match"), [h("div.halves", {}, rules, seats)], [deal], { problem });
}

/** Clockwise from the near side. @param {Sitter} player @param {number} at @param {Sitter[]} everybody */
function sitter(player, at, { length }) {
  const [kind, links] = player.level ? ["button", does("seat", at)] : ["div", {}];
  const angle = (2 * Math.PI * at) / length;
  const place = { "--across": (1 - Math.sin(angle)) / 2, "--down": (1 + Math.cos(angle)) / 2 };
  const looks = { ...links, ...place, "--seat": colour(player.team) };
  return h(`${kind}.sitter`, looks, portrait(player), words([player.name, player.level]));
}

/** @param {SeatScreen} screen */
export function seat({ team, characters, levels }) {
  /** @param {Option[]} options */
  const about = (options) =>
    h("p.aside.about-it", { role: "status" }, options.find((each) => each.is_marked)?.note);
  const faces = characters.map((each) =>
    tile(
      "character",
      each,
      portrait({ face: each.key, team }, each.is_marked ? "pleased" : "calm"),
    ),
  );
  const who = h("section.board", {}, h("div.options.cast", {}, faces), about(characters));
  const level = h(
    "section.board",
    {},
    h("h2", {}, _("Level")),
    h(
      "div.options.levels",
      {},
      levels.map((each) => tile("level", each)),
    ),
    about(levels),
  );
  return menu(
    _("Who sits here?"),
    [h("div.halves.uneven", {}, who, level)],
    [goldButton(_("Done"), "back")],
    { back: "" },
  );
}

/** @param {HouseRulesScreen} screen */
export function houseRules({ presets, tabs, search, rows, why_none, problem }) {
  const label = _("Search the rules");
  const finder = { type: "search", "data-do": "search", "aria-label": label, placeholder: label };
  const groups = tabs.map((each) => tile("tab", each, each.note && h("small", {}, each.note)));
  const side = h(
    "section.board",
    {},
    h("label.row", {}, _("Start from"), list("start-from", "", presets)),
    h("div.options.tabs", {}, groups),
    h("input", { ...finder, value: search }),
  );
  const switches = h(
    "section.board.switches",
    {},
    rows.map(row),
    why_none && h("p.aside", {}, why_none),
  );
  const use = goldButton(_("Use these rules"), "use", "", problem);
  return menu(_("House rules"), [h("div.halves.narrow", {}, side, switches)], [use], {
    back: _("Cancel"),
    problem,
  });
}

/** @param {string} action @param {string} key @param {Option[]} options */
function list(action, key, options) {
  const items = options.map(({ label, is_marked }, at) =>
    h("option", { value: at, selected: is_marked ? "" : undefined }, label),
  );
  return h("select", { "data-do": action, "data-key": key }, items);
}

/** @param {SwitchRow} row */
function row({ key, label, explanation, mark, value, choices, blank }) {
  const said = h(
    "span.words",
    {},
    h("b", {}, label),
    h("span", {}, explanation),
    mark && h("em", {}, mark),
  );
  if (typeof value === "boolean") {
    const links = { "data-act": "toggle", "data-key": key, role: "switch", "aria-checked": value };
    return h("button.switch", links, said);
  }
  const field = {
    "data-do": "set",
    "data-key": key,
    inputmode: "numeric",
    maxlength: 5,
    placeholder: blank,
  };
  const control = choices.length
    ? list("pick", key, choices)
    : h("input", { ...field, value: value ?? "" });
  return h("label.rule", { "data-key": key }, said, control);
}
