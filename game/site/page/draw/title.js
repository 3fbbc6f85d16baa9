// The first screen. Its emblem is in index.html, so that it shows while the game loads.

import { all, h } from "../../../web/page/dom.js";
import { face, portrait } from "../../../web/page/draw/art.js";
import { _ } from "../../../web/page/words.js";
import { button, does, goldButton, portraits, words } from "./parts.js";

/** @import { Child } from "../../../web/page/dom.js" */
/** @import { TitleScreen } from "../../../web/page/types.js" */
/** @import { Offline } from "../offline.js" */

const [EMBLEM] = all(".emblem");
// With this language's letters.
all(".royal")[0].replaceChildren(...["TH", "JH", "QH", "KH", "AS"].map((card) => face(card)));

/** @param {Child[]} offers @param {Child[]} more */
export function withEmblem(offers, ...more) {
  const parts = [EMBLEM.cloneNode(true), h("div.offers", {}, offers), ...more];
  return h("div.title", { "data-key": "title" }, parts);
}

/** @param {TitleScreen} screen @param {Offline} offline */
export function title(screen, offline) {
  const { you, label, lines, players, month, day, guide } = screen;
  const next = h(
    "div.board.next",
    {},
    h("div.row", {}, portraits(players), words(lines)),
    goldButton(label, "play"),
    h(
      "div.tools",
      {},
      button(_("New match"), "open", "new-match"),
      button(_("Matches"), "open", "matches"),
    ),
  );
  const today = h(
    "button.board.row",
    does("open", "day"),
    h("span.leaf", {}, h("span", {}, month), h("b", {}, `${day}`)),
    words([_("Today's deal"), ...screen.about_the_day]),
  );
  const learn = h(
    "button.board.row",
    does("open", "lessons"),
    portrait({ face: guide, team: 1 }),
    words([_("Learn to play"), screen.about_the_lessons]),
  );
  const corner = h(
    "button.corner",
    does("open", "settings"),
    portrait(you),
    h("b", { dir: "auto" }, you.name),
    h("span.gear", { role: "img", "aria-label": _("Settings") }),
  );
  const status = offline.hasUpdate
    ? [_("A new version is ready."), button(_("Update"), "update")]
    : [offline.isReady && _("Ready to play with no network.")];
  return withEmblem(
    [next],
    h("div.tiles", {}, today, learn),
    corner,
    h("p.kept", { role: "status" }, status),
  );
}
