// Which drawing each of the worker's screens gets, the small ones, and what a table has here besides.

import { h } from "../../../web/page/dom.js";
import { portrait } from "../../../web/page/draw/art.js";
import { faces, nameField } from "../../../web/page/draw/join.js";
import { ruleBook, switches } from "../../../web/page/draw/sheets.js";
import { _ } from "../../../web/page/words.js";
import { day, dayCard, shareButton } from "./day.js";
import { houseRules, newMatch, seat } from "./new_match.js";
import { button, does, goldButton, menu, portraits, words } from "./parts.js";
import { title, withEmblem } from "./title.js";

/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Extras } from "../../../web/page/draw/table.js" */
/** @import { LessonsScreen, MatchesScreen, MatchRow, SettingsScreen, SiteMessage } from "../../../web/page/types.js" */
/** @import { Offline } from "../offline.js" */
/** @typedef {Exclude<SiteMessage, {type: "files" | "table" | "rules" | "notice"}>} Screen */

/** @param {Screen} screen @param {{notice: string, warning: Child, offline: Offline}} beside */
export function drawScreen(screen, { notice, warning, offline }) {
  const told = notice && h("p", {}, h("span", {}, notice), button(_("OK"), "dismiss"));
  const notices = h("div.notices", { role: "status" }, warning, told);
  return h("div.screen", { "data-key": screen.type }, notices, drawn(screen, offline));
}

/** @param {Screen} screen @param {Offline} offline */
function drawn(screen, offline) {
  switch (screen.type) {
    case "title":
      return title(screen, offline);
    case "settings":
      return settings(screen);
    case "new-match":
      return newMatch(screen);
    case "seat":
      return seat(screen);
    case "house-rules":
      return houseRules(screen);
    case "read":
      return menu(screen.title, [h("section.board", {}, ruleBook(screen.book))]);
    case "lessons":
      return lessons(screen);
    case "matches":
      return matches(screen);
    case "day":
      return day(screen);
  }
}

/** In place of everything else. @param {string} why @param {string} wayOn @param {Child} warning */
export function stopped(why, wayOn, warning) {
  const board = h("div.board", {}, h("p", { role: "alert" }, why), goldButton(wayOn, "reload"));
  return h(
    "div.screen",
    { "data-key": "stopped" },
    h("div.notices", {}, warning),
    withEmblem([board]),
  );
}

/** @param {string | undefined} match Its file. */
export function notSaved(match) {
  const said = h("span", {}, _("Not saved: this browser's storage is full or turned off."));
  return h("p.unsaved", {}, said, match && button(_("Export"), "export", match));
}

/** @param {Screen | null} screen @param {Child} warning @returns {Extras} */
export function atTheTable(screen, warning) {
  const { match, card } = screen?.type === "at-table" ? screen : { match: "", card: null };
  const exporter = match && button(_("Export the match"), "export", `matches/${match}.json`);
  const wayOn = card ? shareButton(card) : goldButton(_("Play again"), "again");
  return {
    warning,
    menu: [exporter, button(_("Leave the table"), "back")],
    story: card && dayCard(card),
    result: [button(_("Main menu"), "back"), wayOn],
  };
}

/** @param {SettingsScreen} screen */
function settings({ name, face }) {
  const you = h("form.board", { novalidate: "" }, nameField(name), faces(face));
  const advice = _(
    "To keep the game, choose Add to Home Screen or Install in your browser's menu. Otherwise Safari may erase your matches after seven days away.",
  );
  const link = h("a", { href: `${RELEASE.version}/NOTICES.txt`, target: "_blank" }, _("Licences"));
  const about = h("p.aside", {}, `${RELEASE.version} · `, link);
  const rest = h("section.board", {}, switches(false), h("p.aside", {}, advice), about);
  return menu(_("Settings"), [h("div.halves", {}, you, rest)], [goldButton(_("Done"), "back")], {
    back: "",
  });
}

/** @param {LessonsScreen} screen */
function lessons({ guide, welcome, lessons, onward }) {
  const rows = lessons.map(({ key, label, note, is_marked }, at) =>
    h(
      "button.entry",
      does("lesson", key),
      h("span.number", {}, `${at + 1}`),
      words([label, note]),
      is_marked && h("span.done", {}, _("Completed")),
    ),
  );
  const greeting = h(
    "div.guide",
    {},
    portrait({ face: guide, team: 1 }, "pleased"),
    h("p", {}, welcome),
  );
  const body = h("div.halves.narrow", {}, greeting, h("section.board.entries", {}, rows));
  return menu(_("Learn to play"), [body], [goldButton(onward.label, "lesson", onward.key)]);
}

/** @param {MatchesScreen} screen */
function matches({ rows, note }) {
  /** @param {MatchRow} match */
  const row = ({ id, name, lines, players }) =>
    h(
      "div.saved",
      { "data-key": id },
      h("button.entry", does("resume", id), portraits(players), words([name, ...lines])),
      button(_("Export"), "export", `matches/${id}.json`),
      button(_("Delete"), "delete", id),
    );
  const none = !rows.length && h("p", {}, _("No matches yet."));
  const list = h("section.board.entries", {}, rows.map(row), none, h("p.aside", {}, note));
  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: "" });
  return menu(_("Matches"), [list, chooser], [button(_("Import a match…"), "import")]);
}
