// The end of the match: the standings, and what it turned on.

import { colour, face, figure, portrait, spread, written } from "./art.js";
import { h } from "../dom.js";
import { notices, watching } from "./table.js";
import { isOn } from "../stored.js";
import { _ } from "../words.js";

/** @import { MatchEnd, Standing, Tile } from "../types.js" */
/** @import { Scene } from "./table.js" */

const ON_THE_PODIUM = 3;
const SHOWER = ["AH", "KS", "QD", "JC", "TH", "AS", "KD", "QC", "JK", "AD", "KH", "QS"];

/** @param {Scene} scene @param {MatchEnd} end */
export function matchEnd(scene, { headline, line, about, standings, tiles, is_victory }) {
  const { evening, is_watching, buttons } = scene.table;
  const isOpen = Boolean(scene.codes) && !scene.farewell; // to guests
  const again = isOpen && buttons.find(({ key }) => key === "again");
  /** @param {string} key @param {string} label */
  const opener = (key, label) => h("button.tool", { "data-act": "press", "data-key": key }, label);
  const [first, rest] = [standings.slice(0, ON_THE_PODIUM), standings.slice(ON_THE_PODIUM)];
  const shower = SHOWER.map((card, at) =>
    h("span", { "--across": at / SHOWER.length, "--late": (at * 5) % SHOWER.length }, face(card)),
  );
  return h(
    "div.match-end",
    { "data-key": "match-end" },
    is_victory && h("div.shower", { "aria-hidden": true }, shower),
    notices(scene),
    h(
      "div.scroll",
      { tabindex: 0, role: "group", "aria-labelledby": "headline" },
      h(
        "div.verdict",
        {},
        h("h1", { id: "headline" }, headline),
        h("p", {}, line),
        h("ol.podium", {}, first.map(standing)),
      ),
      h(
        "div.story",
        {},
        scene.extras.story,
        evening && h("p.tally", {}, evening.tally),
        isOn("talk") && standings.flatMap(lastWords),
        rest.length > 0 && h("ol.rest", {}, rest.map(standing)),
        tiles.map(tile),
        h("p.about", {}, about),
      ),
    ),
    h("p.waits", { role: "status" }, isOpen && evening?.waiting),
    isOpen && is_watching && watching(scene),
    h(
      "div.tools",
      {},
      h("button.tool", { "data-act": "last round" }, _("Last round")),
      opener("scores", _("Scores")),
      scene.extras.result,
      isOpen && opener("invite", _("Invite")),
      isOpen && !is_watching && opener("leave", _("Leave")),
      again &&
        h(
          "button.tool.urged",
          { "data-act": "press", "data-key": again.key, "aria-disabled": !again.is_enabled },
          again.is_enabled ? again.label : _("Waiting…"),
        ),
    ),
  );
}

/** @param {Standing} standing */
function standing({ place, team, name, total, players, is_yours, note }) {
  const faces = players.map((player) => portrait({ ...player, team }, player.mood));
  return h(
    "li",
    { value: place, "--seat": colour(team), ".yours": is_yours },
    h("div.faces", { ".pair": faces.length > 1 }, faces),
    h(
      "div.step",
      {},
      h("span.rank", {}, `${place}`),
      h("bdi", {}, name, note && h("small", {}, note)),
      h("b", {}, figure(total)),
    ),
  );
}

/** @param {Standing} standing */
function lastWords({ team, players }) {
  return players
    .filter(({ line }) => line)
    .map((player) =>
      h(
        "p.last-word",
        {},
        portrait({ ...player, team }, player.mood),
        h("span.unseen", {}, player.name),
        h("q", {}, player.line),
      ),
    );
}

/** @param {Tile} tile */
function tile({ title, text, detail, cards }) {
  const words = h("div", {}, h("h2", {}, title), h("b", {}, written(text)), h("p", {}, detail));
  return h("section.tile", {}, words, spread(cards));
}
