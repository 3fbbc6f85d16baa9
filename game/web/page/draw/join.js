// What shows before the table: the form to join, and why one is not at the table.

import { face, portrait } from "./art.js";
import { PEOPLE } from "../art/faces.js";
import { h } from "../dom.js";
import { _ } from "../words.js";

/** @import { Absentee } from "../types.js" */

const TYPED = { required: "", autocomplete: "off", spellcheck: false };

/** @param {import("../dom.js").Child[]} contents */
function doorway(...contents) {
  const cards = ["JC", "QD", "KS", "AH", "JK"].map((card, at) =>
    h("span.spread", { "--turn": at - 2 }, face(card)),
  );
  const top = [h("div.welcome", {}, cards), h("h1", {}, _("Rummy 500"))];
  return h("div.door", { "data-key": "door" }, h("div", {}, top), h("div.panel", {}, contents));
}

/** @param {{name: string, face: string, invite: string, asksInvite: boolean, problem: string, away: Absentee[]}} form */
export function joinForm({ name, face, invite, asksInvite, problem, away }) {
  const inviteField = h("input", {
    ...TYPED,
    name: "invite",
    value: invite,
    autocapitalize: "characters",
    placeholder: "XXX-XXX-XXX",
  });
  return doorway(
    h(
      "form",
      {},
      h("p.problem", { role: "alert" }, problem),
      nameField(name),
      h("label", { hidden: asksInvite ? undefined : "" }, _("Invitation"), inviteField),
      faces(face),
      h("button.tool", { ".urged": !away.length }, _("Take a seat")),
      away.map(({ seat, name }) =>
        h(
          "button.tool.urged",
          { value: seat, formnovalidate: "" },
          _("Ask for {player}'s seat back", { player: name }),
        ),
      ),
      h("button.tool", { value: "watch", formnovalidate: "" }, _("Just watch")),
    ),
  );
}

/** @param {string} name */
export function nameField(name) {
  return h(
    "label",
    {},
    _("Your name"),
    h("input", { ...TYPED, name: "name", value: name, maxlength: 24 }),
  );
}

/** @param {string} chosen */
export function faces(chosen) {
  const choices = PEOPLE.map((face, at) => {
    const label = _("Face {number}", { number: at + 1 });
    const links = { name: "face", value: face, checked: face === chosen ? "" : undefined };
    const input = h("input", { ...links, type: "radio", "aria-label": label });
    return h(
      "span",
      {},
      input,
      portrait({ face, team: 0 }),
      portrait({ face, team: 0 }, "pleased"),
    );
  });
  return h("fieldset", {}, h("legend", {}, _("Your face")), h("div.choices", {}, choices));
}

/** @param {string} message @param {string} [wayBack] A label for the button that tries again. */
export function notice(message, wayBack) {
  const button = wayBack && h("button.tool.urged", { "data-act": "rejoin" }, wayBack);
  return doorway(h("p", { role: "status" }, message), button);
}
