// The page with a worker in place of a host: it shows the worker's menus, and sits at its table.

import { all, nearest, patch, room } from "../../web/page/dom.js";
import { closeSheet } from "../../web/page/draw/sheets.js";
import { watchControls } from "../../web/page/guard.js";
import { Player } from "../../web/page/player.js";
import { flip } from "../../web/page/stored.js";
import { _ } from "../../web/page/words.js";
import { atTheTable, drawScreen, notSaved, stopped } from "./draw/screens.js";
import { Offline } from "./offline.js";
import { Store } from "./store.js";

/** @import { SiteMessage } from "../../web/page/types.js" */
/** @import { Screen } from "./draw/screens.js" */

const LARGEST_FILE = 2 ** 22 + 1; // bytes: enough for the worker to say that it is too large
const language = document.documentElement.dataset.language ?? "";
const dialog = /** @type {HTMLDialogElement} */ (all("dialog")[0]);

/** @type {Screen | null} */
let screen = null;
let notice = "";
let isStopped = false;
/** How far each screen was scrolled. @type {Map<string | undefined, number>} */
const scrolled = new Map();

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const offline = new Offline();
const store = new Store({
  changed: () => draw(),
  lost: () => stop(_("The game is open in another tab."), _("Play here")),
});
const player = new Player(send, () => atTheTable(screen, warning()));

/** @param {object} message */
function send(message) {
  const now = new Date();
  const today = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  worker.postMessage(JSON.stringify({ ...message, today }));
}

/** @param {string} action @param {string} [key] @param {string | number | boolean | null} [value] */
function choose(action, key, value) {
  send({ type: "choice", do: action, key, value });
}

worker.postMessage({ root: new URL(".", location.href).href, release: RELEASE, language });
worker.onerror = fail;
worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (isStopped) return;
  if (typeof data === "string") return hear(JSON.parse(data));
  if (data.failed) return fail();
  all("progress")[0]?.setAttribute("value", data.progress);
  if (data.progress === 1)
    send({ type: "start", files: store.load(), match: history.state?.match });
};

function fail() {
  // Or the reload would go straight back to whatever failed.
  history.replaceState(null, "");
  const why = screen
    ? _("Something went wrong, and the game has to start again.")
    : _("The game could not be fetched. Check your connection, and try again.");
  stop(why, _("Try again"));
}

/** @param {string} why @param {string} wayOn */
function stop(why, wayOn) {
  isStopped = true;
  worker.terminate();
  player.leave();
  patch(room, [stopped(why, wayOn, warning())]);
  watchControls();
}

/** @param {SiteMessage} report */
function hear(report) {
  switch (report.type) {
    case "files":
      return store.keep(report.changed);
    case "table":
      return player.show(report);
    case "rules":
      player.ruleBook = report;
      return;
    case "notice":
      return tell(report.message);
    default:
      return show(report);
  }
}

/** @param {string} message */
function tell(message) {
  if (player.table) return player.tell(message);
  notice = message;
  draw();
}

/** @param {Screen} next */
function show(next) {
  const before = screen;
  const isSame = before?.type === next.type && numberOf(before) === numberOf(next);
  screen = next;
  if (isSame) return draw(true);
  if (!before) {
    const files = ["js", "po"].map((end) => `${RELEASE.version}/languages/${language}.${end}`);
    offline.begin(language ? files : [], () => screen?.type === "title" && draw());
  }
  if (next.type === "title") scrolled.clear();
  else if (before?.type === "new-match") scrolled.set(before.type, all(".scroll")[0].scrollTop);
  notice = "";
  document.title = _("Rummy 500");
  markHistory();
  player.sitDown();
  if (document.hidden) pauseIfAway();
  draw(!before);
  all(".menu .scroll")[0]?.scrollTo(0, scrolled.get(next.type) ?? 0);
  all(".menu h1")[0]?.focus();
}

/** @param {Screen} shown */
function numberOf(shown) {
  return shown.type === "at-table" && shown.number;
}

/** Away from the title, the browser's Back button leads back, and a reload returns to the match. */
function markHistory() {
  const state = { match: screen?.type === "at-table" ? screen.match : "" };
  if (screen?.type !== "title") history[history.state ? "replaceState" : "pushState"](state, "");
  else if (history.state) history.back();
}

/** @param {boolean} isChosen Nothing has changed but what the player has picked. */
function draw(isChosen = false) {
  if (!screen || isStopped) return;
  if (screen.type === "at-table") return player.draw();
  patch(room, [drawScreen(screen, { notice, warning: warning(), offline })]);
  // A field that has been used ignores its attributes, so it would miss a change of preset.
  for (const field of all("[data-do]:is(input, select):not(:focus)")) {
    const value = (all("[selected]", field)[0] ?? field).getAttribute("value");
    /** @type {HTMLInputElement} */ (field).value = value ?? "";
  }
  watchControls(isChosen);
}

function warning() {
  const open = screen?.type === "at-table" && screen.match && `matches/${screen.match}.json`;
  const match = [...store.unsaved].find((name) => name.startsWith("matches/") && store.files[name]);
  return store.unsaved.size > 0 && notSaved(open || match);
}

function pauseIfAway() {
  if (screen?.type === "at-table") choose("pause", "", dialog.open || document.hidden);
}

/** @param {File} file */
function importMatch(file) {
  const reader = new FileReader();
  reader.onload = () => choose("import", file.name, `${reader.result}`.split(",")[1] ?? "");
  reader.onerror = () => tell(_("That file can't be opened"));
  reader.readAsDataURL(file.slice(0, LARGEST_FILE));
}

/** @param {string} line */
async function share(line) {
  try {
    await navigator.clipboard.writeText(line);
    tell(_("Copied. It gives away nothing of the cards."));
  } catch {
    tell(line);
  }
}

/** What the page does by itself. Any other choice is the worker's. @type {Record<string, (key: string) => void>} */
const OWN = {
  reload: () => location.reload(),
  update: () => offline.update(),
  export: (name) => store.export(name),
  import: () => all("input[type=file]")[0].click(),
  delete: (id) => confirm(_("Delete this match for good?")) && choose("delete", id),
  share,
  dismiss: () => tell(""),
};

document.addEventListener("click", ({ target }) => {
  const control = nearest(target, "[data-act]:not([aria-disabled=true])");
  const { act, do: action = "", key = "" } = control?.dataset ?? {};
  if (act === "switch" && !player.table) {
    flip(key);
    draw(true);
  } else if (act === "toggle") {
    choose("set", key, control?.getAttribute("aria-checked") !== "true");
  } else if (act === "choose") {
    (OWN[action] ?? choose.bind(null, action))(key);
  }
});
room.addEventListener("input", ({ target }) => {
  const { form, dataset, value, files, type } = /** @type {HTMLInputElement} */ (target);
  if (files?.[0]) {
    importMatch(files[0]);
    /** @type {HTMLInputElement} */ (target).value = "";
  } else if (form) {
    const fields = new FormData(form);
    choose("introduce", `${fields.get("face")}`, `${fields.get("name")}`);
  } else if (dataset.do) {
    const digits = value.replace(/\D/g, "");
    choose(dataset.do, dataset.key, type === "search" ? value : digits ? Number(digits) : null);
  }
});
room.addEventListener("submit", (event) => {
  event.preventDefault();
  choose("back");
});
addEventListener("popstate", () => {
  if (dialog.open) {
    closeSheet();
    markHistory();
  } else if (screen && screen.type !== "title") choose("back");
});
addEventListener("beforeunload", (event) => store.unsaved.size && event.preventDefault());
document.addEventListener("visibilitychange", () => {
  pauseIfAway();
  if (screen?.type === "title") choose("open", "title"); // It may be another day.
});
new MutationObserver(pauseIfAway).observe(dialog, { attributeFilter: ["open"] });
