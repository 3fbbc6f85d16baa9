// One's seat at the table: shows it, and tells the host what is done there.

import { Announcer, readOut } from "./announcer.js";
import { all, nearest, patch, room } from "./dom.js";
import { allowDragging, whenStill } from "./dragging.js";
import { fit } from "./draw/fit.js";
import { matchEnd } from "./draw/match_end.js";
import { glide } from "./draw/motion.js";
import { beginCount, showCount, skipCount } from "./draw/round_end.js";
import { closeSheet, openSheet, refreshSheet } from "./draw/sheets.js";
import { drawTable } from "./draw/table.js";
import { CONTROLS, watchControls } from "./guard.js";
import { play } from "./sounds.js";
import { flip, isOn, rememberGuest, turn } from "./stored.js";

/** @import { Codes, PageTable, Presence, RuleBook, TableState } from "./types.js" */
/** @typedef {{do: string, on?: string, number?: number, source?: [string, number], button?: string}} Gesture */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const UNATTENDED = 8000; // milliseconds, after which a watcher's screen goes on by itself

export class Player {
  /** @type {TableState | null} */
  table = null;
  /** @type {Presence | null} */
  presence = null;
  /** @type {RuleBook | null} */
  ruleBook = null;
  /** @type {Codes | null} */
  codes = null;
  isOffline = false;
  farewell = ""; // from a host that has stopped on purpose
  #token = "";
  /** @type {string[]} */
  #unread = [];
  /** @type {string[]} */
  #opened = [];
  /** @type {string[]} */
  #ofLastMatch = [];
  #readingTimer = 0;
  /** @type {Set<string>} */
  #chosen = new Set();
  /** @type {number | null} */
  #deal = null;
  /** @type {Gesture | null} */
  #unheard = null;
  #serial = 0;
  /** @type {PageTable | null} */
  #unshown = null;
  #showsResult = false;
  #announcer = new Announcer(() => whenStill(() => this.draw()));
  #isFresh = false; // whether the next table has only just been laid
  #send;
  #extras;

  /** @param {(message: object) => void} send @param {() => import("./draw/table.js").Extras} extras */
  constructor(send, extras = () => ({})) {
    this.#send = send;
    this.#extras = extras;
    document.addEventListener("click", (event) => this.#click(event));
    room.addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("close", () => watchControls(), { capture: true });
    all("dialog")[0].addEventListener("submit", (event) => this.#rename(event));
    // Plain http has no clipboard, so a link is selected for the phone's own Copy.
    document.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.readOnly) target.select();
    });
    addEventListener("resize", () => this.draw());
    allowDragging({
      lift: (card) => this.#lift(card),
      drop: (card, to) => this.#drop(card, to),
      hold: (card) => this.#doAt("hold", `hand ${all(".hand .card").indexOf(card)}`),
    });
  }

  /** After a break. If the last gesture did arrive, its version keeps it from counting twice. @param {string} token */
  rejoined(token) {
    [this.#token, this.farewell] = [token, ""];
    this.isOffline = false;
    if (this.#unheard) this.#send(this.#unheard);
    else this.#serial = 0;
  }

  leave() {
    this.table = this.#unheard = this.#unshown = null;
    closeSheet();
  }

  /** At another table, of which nothing has been heard. */
  sitDown() {
    this.leave();
    this.#announcer.reactions.clear();
    [this.#serial, this.#deal, this.#unread, this.#isFresh] = [0, null, [], true];
  }

  /** @param {string} message */
  tell(message) {
    this.#unread = [message, ...this.#unread.filter((each) => each !== message)];
    this.#readInTurn();
    this.draw();
  }

  /** On a watcher's screen each notice has its time at the top. */
  #readInTurn() {
    clearTimeout(this.#readingTimer);
    this.#readingTimer = this.#unlessAttended(() => this.#unread.shift() && this.#readInTurn());
  }

  /** Nobody taps a television. @param {() => void} goOn */
  #unlessAttended(goOn) {
    return this.table?.is_watching ? setTimeout(() => (goOn(), this.draw()), UNATTENDED) : 0;
  }

  /** @param {PageTable} report */
  show(report) {
    const isAnswer = this.#unheard && report.heard >= this.#serial;
    this.#unshown = report;
    if (isAnswer || report.table.call_window) this.#catchUp();
    else whenStill(() => this.#catchUp());
  }

  #catchUp() {
    if (!this.#unshown) return;
    const { table, heard, warns } = this.#unshown;
    this.#unshown = null;
    const before = this.table;
    const answered = heard >= this.#serial ? this.#unheard?.do : undefined;
    this.table = table;
    if (heard >= this.#serial) {
      this.#unheard = null;
      this.#chosen = new Set(table.chosen);
    }
    if (answered === "answer") turn("warns", warns); // One answer is "Never ask".
    this.#announcer.follow(before, table, this.#isFresh);
    if (before?.phase === "play" && table.round_end) beginCount();
    // The result follows the last round's count, unless that was not seen.
    if (!before?.match_end) this.#showsResult = !(before && table.round_end);
    if (table.match_end && !before?.match_end)
      this.#unlessAttended(() => (this.#showsResult = true));
    // A new match clears away the notices that were in sight at the end of the last.
    if (table.match_end)
      this.#ofLastMatch = this.#unread.slice(0, all(".told.overflows").length ? 1 : Infinity);
    if (before?.match_end && !table.match_end) {
      this.#unread = this.#unread.filter((each) => !this.#ofLastMatch.includes(each));
      closeSheet();
    }
    const isChosen = answered === "choose" && table.version === before?.version;
    const mover = before?.plates.findIndex((plate) => plate.on_turn) ?? -1;
    const source = mover < 0 || mover === table.cards.you ? ".stock" : `[data-plate="${mover}"]`;
    const hadFocus = room.contains(document.activeElement) ? document.activeElement : null;
    if (before || this.#isFresh) glide(() => this.draw(isChosen), source);
    else this.draw();
    this.#isFresh = false;
    if (hadFocus) this.#keepFocus(hadFocus, Boolean(table.question && !before?.question));
  }

  /** @param {boolean} isChosen Nothing has changed but what the player has picked. */
  draw(isChosen = false) {
    const { table, presence, ruleBook: book, codes, isOffline, farewell } = this;
    if (!table) return;
    const own = { chosen: this.#chosen, deal: this.#deal, reactions: this.#announcer.reactions };
    const told = { presence, book, codes, unread: this.#unread, opened: this.#opened };
    const scene = {
      table,
      isOffline,
      farewell,
      token: this.#token,
      ...told,
      ...own,
      extras: this.#extras(),
    };
    document.body.classList.toggle("four-colours", isOn("fourColours"));
    const result = this.#showsResult && table.match_end;
    patch(room, [result ? matchEnd(scene, result) : drawTable(scene)]);
    showCount();
    fit();
    refreshSheet(scene);
    watchControls(isChosen);
  }

  /** @param {Element} had @param {boolean} isAsked */
  #keepFocus(had, isAsked) {
    const next = all(".answers button, .play .hand .card, .tool.main");
    const answer = isAsked ? all(".answers button")[0] : null;
    (answer ?? (had.isConnected && had instanceof HTMLElement ? had : next[0]))?.focus();
  }

  /** @param {Gesture} gesture */
  #do(gesture) {
    if (this.table?.is_watching) return;
    const context = {
      version: this.table?.version,
      cards: [...this.#chosen],
      warns: isOn("warns"),
    };
    const message = { type: "gesture", serial: ++this.#serial, ...context, ...gesture };
    this.#send((this.#unheard = message));
  }

  /** @param {string} kind @param {string} target @param {string} [source] */
  #doAt(kind, target, source) {
    const [on, number] = parts(target);
    this.#do({ do: kind, on, number, source: source ? parts(source) : undefined });
  }

  /** @param {Iterable<string>} ids */
  #choose(ids) {
    this.#chosen = new Set(ids);
    this.#do({ do: "choose" });
    this.draw(true);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    skipCount();
    const control = nearest(event.target, CONTROLS);
    if (!control || !this.table) return;
    const { act, id, target } = control.dataset;
    if (act) {
      if (control.getAttribute("aria-disabled") !== "true") this.#act(act, control);
    } else if (target) {
      if (!control.matches(".hand")) this.#doAt("tap", target);
    } else if (id) {
      this.#choose(this.#chosen.delete(id) ? this.#chosen : this.#chosen.add(id));
    }
  }

  /** @param {string} act @param {HTMLElement} control */
  #act(act, control) {
    const [number, key] = [Number(control.dataset.number), control.dataset.key ?? ""];
    switch (act) {
      case "press":
        closeSheet();
        if (key === "next" && this.table?.match_end) this.#showResult(this.table.match_end);
        else if (!openSheet(key)) this.#do({ do: act, button: key });
        return this.draw();
      case "last round":
        this.#showsResult = false;
        return this.draw();
      case "answer":
      case "deal":
        return this.#do({ do: act, number });
      case "size":
        this.#deal = number;
        return this.draw(true);
      case "switch":
        flip(key);
        return this.draw(true);
      case "vouch":
      case "deny":
        return this.#send({ type: "vouch", seat: number, yes: act === "vouch" });
      case "read":
        this.#unread = [];
        return this.draw();
      case "more":
        this.#opened = this.#unread.splice(0);
        openSheet("notices");
        return this.draw();
      case "leave":
        return this.#send({ type: act });
      case "close":
        closeSheet();
        return watchControls();
    }
  }

  /** @param {SubmitEvent} event */
  #rename(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [name, face] = ["name", "face"].map((key) => `${form.get(key) ?? ""}`);
    rememberGuest({ name, face });
    this.#send({ type: "rename", name, face });
    closeSheet();
  }

  /** @param {import("./types.js").MatchEnd} end */
  #showResult({ headline, line, is_victory }) {
    this.#showsResult = true;
    readOut([headline, line]);
    if (is_victory) play("win");
  }

  /** The arrows go along a fan, and with Shift carry a card of the hand. @param {KeyboardEvent} event */
  #key(event) {
    const [card, step] = [nearest(event.target, ".fan .card"), ARROWS[event.key]];
    if (event.key === "Escape" && this.table) return this.#choose([]);
    if (!card?.parentElement || !step) return;
    const cards = all(".card", card.parentElement);
    const to = cards.indexOf(card) + step;
    event.preventDefault();
    if (!event.shiftKey || !card.dataset.id) return cards[to]?.focus();
    this.#chosen = new Set([card.dataset.id]);
    this.#doAt("drop", `hand ${Math.max(to + Number(step > 0), 0)}`);
  }

  /** With any chosen card come all the others. @param {HTMLElement} source */
  #lift(source) {
    const { id } = source.dataset;
    if (!id) return [source];
    if (!this.#chosen.has(id)) {
      this.#chosen = new Set([id]);
      this.#do({ do: "choose" }); // The answer redraws the table.
    }
    return all("[data-id]").filter((card) => this.#chosen.has(card.dataset.id ?? ""));
  }

  /** @param {HTMLElement} source @param {string} target */
  #drop(source, target) {
    const { id, target: from } = source.dataset;
    if (id) {
      this.#chosen.add(id);
      this.#doAt("drop", target);
    } else if (!/^(lane|row) /.test(target)) {
      this.#doAt("take", target, from);
    }
  }
}

/** @param {string} target Such as "meld 2". @returns {[string, number]} */
function parts(target) {
  const [kind, number] = target.split(" ");
  return [kind, Number(number)];
}
