// Marks what has just happened: with a sound, a face, a word, and news for a screen reader.

import { aloud } from "./draw/art.js";
import { all, h } from "./dom.js";
import { play } from "./sounds.js";
import { isOn } from "./stored.js";
import { _ } from "./words.js";

/** @import { Effect, TableState } from "./types.js" */

const KEPT_LINES = 12;
const REACTION = 2800; // milliseconds

export class Announcer {
  /** What each seat's face shows, and what it says, for the moment. @type {Map<number, Effect>} */
  reactions = new Map();
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    for (const news of all(".news")) news.setAttribute("aria-label", _("What happened"));
  }

  /** @param {TableState | null} before @param {TableState} now @param {boolean} isAllNew */
  follow(before, now, isAllNew) {
    const last = before || isAllNew ? (before?.effects.at(-1)?.number ?? 0) : Infinity;
    const isMuted = !isOn("reactions");
    const effects = now.effects.filter(
      ({ number, kind }) => number > last && !(isMuted && kind === "sign"),
    );
    const lines = effects.map(({ news }) => news);
    const line = (now.question ?? now.deal ?? now.prompt).text;
    if (line !== (before?.question ?? before?.deal ?? before?.prompt)?.text) lines.push(line);
    if (now.round_end && !before?.round_end) lines.push(now.round_end.race);
    readOut(lines);
    for (const sound of new Set(effects.map(({ sound }) => sound))) play(sound);
    for (const effect of effects) this.#react(effect);

    document.title = now.is_your_turn ? _("Your turn · Rummy 500") : _("Rummy 500");
    const mayBuzz = navigator.userActivation?.hasBeenActive !== false;
    const isNudged = effects.some(({ kind }) => kind === "nudge");
    if (mayBuzz && (isNudged || (now.is_your_turn && !before?.is_your_turn)))
      navigator.vibrate?.(120);
  }

  /** @param {Effect} effect */
  #react(effect) {
    const { kind, seat } = effect;
    if (kind === "deal" || kind === "undo") this.reactions.clear();
    if (!["reaction", "sign", "nudge"].includes(kind) || seat === null) return;
    this.reactions.set(seat, effect);
    setTimeout(() => {
      if (this.reactions.get(seat) === effect && this.reactions.delete(seat)) this.#redraw();
    }, REACTION);
  }
}

/** An open sheet silences all that is behind it, so it has a place for news too. @param {string[]} lines */
export function readOut(lines) {
  const news = all("dialog[open] .news")[0] ?? all("body > .news")[0];
  news.append(...[...new Set(lines)].filter(Boolean).map((line) => h("p", {}, aloud(line))));
  while (news.children.length > KEPT_LINES) news.children[0].remove();
}
