// What the menus are made of.

import { h } from "../../../web/page/dom.js";
import { portrait } from "../../../web/page/draw/art.js";
import { _ } from "../../../web/page/words.js";

/** @import { Child } from "../../../web/page/dom.js" */
/** @import { Sitter } from "../../../web/page/types.js" */

/** The attributes of a control that makes a choice. @param {string} action @param {string | number} key */
export function does(action, key = "") {
  return { "data-act": "choose", "data-do": action, "data-key": key };
}

/** @param {string} label @param {string} action @param {string} [key] */
export function button(label, action, key) {
  return h("button.tool", does(action, key), label);
}

/** @param {string} label @param {string} action @param {string} [key] @param {string} problem That stands in its way. */
export function goldButton(label, action, key, problem = "") {
  const looks = { ".urged": !problem, "aria-disabled": Boolean(problem) };
  return h("button.tool.main", { ...does(action, key), ...looks }, label);
}

/** @param {Sitter[]} players */
export function portraits(players) {
  const faces = players.map((each) => portrait(each));
  return h("span.portraits", { ".many": players.length > 3 }, faces);
}

/** A name, and lines under it. @param {readonly string[]} lines */
export function words([name, ...lines]) {
  return h(
    "span.words",
    {},
    h("b", { dir: "auto" }, name),
    lines.map((line) => h("span", {}, line)),
  );
}

/** A screen whose body scrolls between its heading and its buttons. @param {string} title @param {(Child | Child[])[]} body @param {Child[]} buttons */
export function menu(title, body, buttons = [], { back = _("Back"), problem = "" } = {}) {
  return h(
    "div.menu",
    {},
    h("h1", { id: "heading", tabindex: -1 }, title),
    h(
      "div.scroll",
      { tabindex: 0, role: "group", "aria-labelledby": "heading" },
      h("div.body", {}, ...body),
    ),
    h("p.problem", { role: "alert" }, problem),
    h("div.tools", {}, back && button(back, "back"), buttons),
  );
}
