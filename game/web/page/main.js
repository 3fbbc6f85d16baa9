// Gets a seat, or a place to watch from, and keeps it: by a token, by the invitation, or by asking.

import { nearest, patch, room } from "./dom.js";
import { joinForm, notice } from "./draw/join.js";
import { Connection } from "./connection.js";
import { watchControls } from "./guard.js";
import { forget, lastGuest, remember, rememberGuest, ticketsFor } from "./stored.js";
import { Player } from "./player.js";
import { _ } from "./words.js";

/** @import { Absentee, HostMessage } from "./types.js" */
/** @import { Ticket } from "./stored.js" */

const UNREACHABLE = _("The host can't be reached. Are you on the same network? Trying again…");
const BARRED = [
  _("The host answers, but the game's connection (a WebSocket) is refused."),
  _("Reload the page, turn off any VPN or iCloud Private Relay, or use another browser."),
  _("A proxy must pass WebSockets on."),
].join(" ");

// A link that moves a seat has its token after the invitation. It must not stay in the address bar.
const [linked, movedToken] = location.hash.slice(1).split(".");
if (movedToken) history.replaceState(null, "", `#${linked}`);
const isAtHost = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

let invite = linked;
let guest = lastGuest();
/** Those that are yet to be tried, or the one that was taken. @type {Ticket[]} */
let tickets = [...(movedToken ? [{ invite, token: movedToken }] : []), ...ticketsFor(invite)];
/** What the form has asked for. @type {{seat?: number, watch?: "only"}} */
let wish = {};
let loss = ""; // why a seat at this table has gone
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
  const asksInvite = !linked || (problem !== "" && !away.length);
  showDoor(joinForm({ ...guest, invite, asksInvite, problem, away }));
}

function call() {
  if (!player.table) showDoor(notice(_("Finding the table…")));
  connection.open();
}

function opened() {
  const [ticket] = tickets;
  const who = ticket ? { ...ticket, token: ticket.token || undefined } : { invite, ...wish };
  const address = isAtHost ? "" : location.origin + location.pathname;
  connection.send({ type: "join", protocol: 1, table: "page", address, ...guest, ...who });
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
    case "welcome": {
      const { seat, token } = report;
      const watch = seat !== null ? undefined : token ? "meanwhile" : "only";
      invite ||= tickets[0]?.invite ?? "";
      [isSeated, loss, tickets] = [true, "", [{ invite, token, watch }]];
      remember(tickets[0]);
      return player.rejoined(token);
    }
    case "table":
      return player.show(report);
    case "presence":
      player.presence = report;
      return player.draw();
    case "rules":
      player.ruleBook = report;
      return;
    case "codes":
      player.codes = report;
      return;
    case "closing":
      player.farewell = report.message;
      return;
    case "knocking":
      return showDoor(notice(report.message));
    case "notice":
      return player.tell(report.message);
    case "dismissed":
      hangUp();
      if (!report.keeps_seat) tickets.splice(0).forEach(forget);
      return showDoor(
        notice(
          report.message ?? report.reason,
          report.keeps_seat ? _("Take my seat back") : _("Join again"),
        ),
      );
    case "refused":
      return isSeated || refused(report.message ?? report.reason, report.away);
  }
}

function hangUp() {
  isSeated = false;
  connection.close();
}

/** A ticket from another evening is no loss. @param {string} reason @param {Absentee[]} [away] */
function refused(reason, away) {
  hangUp();
  const ticket = tickets.shift();
  if (!ticket) return askToJoin(reason, away);
  if (ticket.invite === invite || !invite) loss ||= reason;
  start();
}

function start() {
  if (tickets.length) call();
  else askToJoin(loss);
}

room.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const [name, face, code] = ["name", "face", "invite"].map((key) => `${form.get(key) ?? ""}`);
  [guest, invite] = [{ name, face }, code];
  rememberGuest(guest);
  const value = event.submitter?.getAttribute("value");
  wish = value === "watch" ? { watch: "only" } : value ? { seat: Number(value) } : {};
  call();
});
room.addEventListener("click", (event) => {
  if (nearest(event.target, "[data-act=sit]")) {
    hangUp();
    tickets.splice(0).forEach(forget);
  }
  if (nearest(event.target, "[data-act=rejoin], [data-act=sit]")) start();
});
addEventListener("hashchange", () => location.reload());
start();
