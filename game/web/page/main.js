// Gets a seat and keeps it: by a remembered token, by the invitation, or by asking for it back.

import { nearest, patch, room } from "./dom.js";
import { joinForm, notice } from "./draw/join.js";
import { Connection } from "./connection.js";
import { watchControls } from "./guard.js";
import { lastGuest, remember, tokensFor } from "./stored.js";
import { Player } from "./player.js";
import { _ } from "./words.js";

/** @import { Absentee, HostMessage } from "./types.js" */

const UNREACHABLE = _("The host can't be reached. Are you on the same network? Trying again…");
const BARRED = [
  _("The host answers, but the game's connection (a WebSocket) is refused."),
  _("Reload the page, turn off any VPN or iCloud Private Relay, or use another browser."),
  _("A proxy must pass WebSockets on."),
].join(" ");

let invite = location.hash.slice(1);
let guest = lastGuest();
let tokens = tokensFor(invite);
/** @type {number | undefined} */
let seatAskedFor;
let isSeated = false;

const connection = new Connection({ opened, heard, lost });
const player = new Player((message) => isSeated && connection.send(message));

/** @param {HTMLElement} view */
function showDoor(view) {
  player.leave();
  patch(room, [view]);
  watchControls();
}

/** @param {string} problem @param {Absentee[]} away */
function askToJoin(problem = "", away = []) {
  const asksInvite = !location.hash.slice(1) || (problem !== "" && !away.length);
  showDoor(joinForm({ ...guest, invite, asksInvite, problem, away }));
}

function call() {
  if (!player.table) showDoor(notice(_("Finding the table…")));
  connection.open();
}

function opened() {
  const who = tokens.length ? { token: tokens[0] } : { invite, ...guest, seat: seatAskedFor };
  connection.send({ type: "join", protocol: 1, table: "page", ...who });
}

/** @param {boolean} isBarred Whether the host answers, and only the game's connection fails. */
function lost(isBarred) {
  isSeated = false;
  if (!player.table) {
    showDoor(notice(isBarred ? BARRED : UNREACHABLE));
  } else if (!player.isOffline) {
    player.isOffline = true;
    player.draw();
  }
}

/** @param {HostMessage} report */
function heard(report) {
  switch (report.type) {
    case "welcome":
      isSeated = true;
      tokens = [report.token];
      remember(guest, invite, report.token);
      return player.rejoined();
    case "table":
      return player.show(report);
    case "presence":
      player.presence = report;
      return player.draw();
    case "rules":
      player.ruleBook = report;
      return;
    case "knocking":
      return showDoor(notice(report.message));
    case "notice":
      player.unread.push(report.message);
      return player.draw();
    case "dismissed":
      isSeated = false;
      connection.close();
      if (!report.keeps_seat) tokens = [];
      return showDoor(
        notice(
          report.message ?? report.reason,
          report.keeps_seat ? _("Play on this device") : _("Join again"),
        ),
      );
    case "refused":
      if (isSeated) return;
      connection.close();
      return tokens.shift() ? start() : askToJoin(report.message ?? report.reason, report.away);
  }
}

function start() {
  if (tokens.length) call();
  else askToJoin();
}

room.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const [name, face, code] = ["name", "face", "invite"].map((key) => `${form.get(key) ?? ""}`);
  [guest, invite] = [{ name, face }, code];
  const seat = event.submitter?.getAttribute("value");
  seatAskedFor = seat ? Number(seat) : undefined;
  call();
});
room.addEventListener("click", (event) => nearest(event.target, "[data-act=rejoin]") && start());
addEventListener("hashchange", () => location.reload());
start();
