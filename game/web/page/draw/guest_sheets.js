// The sheets about the people at the table: reactions, the codes to scan, one's name, and leaving.

import { faces, nameField } from "./join.js";
import { h } from "../dom.js";
import { buttons } from "./table.js";
import { _ } from "../words.js";

/** @import { Sheet } from "./sheets.js" */
/** @import { Scene } from "./table.js" */

const SVG = "http://www.w3.org/2000/svg";
const BORDER = 3; // of a QR code, in dots

/** @param {Scene} scene @returns {Sheet} */
export function react({ table }) {
  const body = h("div.reactions", {}, buttons(table, ["reaction"], "button.tool"));
  return { title: _("Say to the table"), body };
}

/** @param {Scene} scene @returns {Sheet} */
export function invite({ codes, presence }) {
  const [address] = codes?.link.split("#") ?? [""];
  const typed = _("Or go to {address} and type the invitation {code}.", {
    address: address.replace(/^http:\/\/|\/$/g, ""),
    code: presence?.invitation ?? "",
  });
  const about = h("p", {}, _("Scan this with a phone on the same Wi-Fi"));
  const body = h("div.code", {}, about, qrCode(codes?.to_join), h("p", {}, typed));
  return { title: _("Invite somebody"), body };
}

/** @param {Scene} scene @returns {Sheet} */
export function move({ codes, token }) {
  const about = _(
    "Open this on your other device. Whoever opens it gets your seat and your cards.",
  );
  const link = h("input", { readonly: "", value: `${codes?.link}.${token}` });
  const label = h("label", {}, _("Or copy this link"), link);
  const body = h("div.code", {}, h("p", {}, about), qrCode(codes?.to_move), label);
  return { title: _("Move to another device"), body };
}

/** @param {Scene} scene @returns {Sheet} */
export function rename({ table }) {
  const { name, face } = table.plates[table.cards.you];
  const save = h("button.tool.urged", {}, _("Save"));
  return {
    title: _("Your name and face"),
    body: h("form.own-name", {}, nameField(name), faces(face), save),
    hasWayOn: true,
  };
}

/** @param {Scene} scene @returns {Sheet} */
export function leave({ table }) {
  const isDealt = table.phase !== "lobby" || table.sheet.length > 0;
  const about = isDealt
    ? _("A stand-in will play on for you, and you can come back at any time.")
    : _("Your seat will be free for somebody else.");
  const sure = h("button.tool", { "data-act": "leave" }, _("Leave"));
  return { title: _("Leave the table?"), body: h("div.prose", {}, h("p", {}, about), sure) };
}

/** Those that open these sheets, for the menu. @param {Scene} scene */
export function guestButtons({ table, codes }) {
  const own = {
    rename: _("Change my name or face"),
    move: _("Move to another device"),
    leave: _("Leave the table"),
  };
  const labels = codes ? { invite: _("Invite somebody"), ...(!table.is_watching && own) } : {};
  return Object.entries(labels).map(([key, label]) =>
    h("button.tool", { "data-key": key, "data-act": "press" }, label),
  );
}

/** @param {string[]} rows Of "0" and "1". */
function qrCode(rows = []) {
  const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  const dots = rows.flatMap((row, y) =>
    [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * BORDER;
  picture.setAttribute("viewBox", `${-BORDER} ${-BORDER} ${side} ${side}`);
  path.setAttribute("d", dots.join(""));
  picture.append(path);
  return h(
    "div.qr",
    { "data-key": rows.join(""), role: "img", "aria-label": _("QR code") },
    picture,
  );
}
