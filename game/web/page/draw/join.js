// What shows before the table: the form to join, and why one is not at the table.

import { face } from "./art.js";
import { h } from "../dom.js";
import { _ } from "../words.js";

/** @import { Absentee } from "../types.js" */

/** @param {import("../dom.js").Child[]} contents */
function doorway(...contents) {
  const cards = ["JC", "QD", "KS", "AH", "JK"].map((card, at) =>
    h("span.spread", { "--turn": at - 2 }, face(card)),
  );
  const top = [h("div.welcome", {}, cards), h("h1", {}, _("Rummy 500"))];
  return h("div.door", { "data-key": "door" }, h("div", {}, top), h("div.panel", {}, contents));
}

/** @param {{name: string, invite: string, asksInvite: boolean, problem: string, away: Absentee[]}} form */
export function joinForm({ name, invite, asksInvite, problem, away }) {
  const typed = { required: "", autocomplete: "off", spellcheck: false };
  const nameField = h("input", { ...typed, name: "name", value: name, maxlength: 24 });
  const inviteField = h("input", {
    ...typed,
    name: "invite",
    value: invite,
    autocapitalize: "characters",
    placeholder: "XXX-XXX-XXX",
  });
  return doorway(
    h(
      "form",
      {},
      h("label", {}, _("Your name"), nameField),
      h("label", { hidden: asksInvite ? undefined : "" }, _("Invitation"), inviteField),
      h("p.problem", { role: "alert" }, problem),
      h("button.tool", { ".urged": !away.length }, _("Take a seat")),
      away.map(({ seat, name }) =>
        h(
          "button.tool.urged",
          { value: seat, formnovalidate: "" },
          _("Ask for {player}'s seat back", { player: name }),
        ),
      ),
    ),
  );
}

/** @param {string} message @param {string} [wayBack] A label for the button that tries again. */
export function notice(message, wayBack) {
  const button = wayBack && h("button.tool.urged", { "data-act": "rejoin" }, wayBack);
  return doorway(h("p", { role: "status" }, message), button);
}
