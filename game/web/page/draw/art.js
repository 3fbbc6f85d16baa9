// Cards and portraits, cut from the sheets that tools/assets/make_page_art.py draws.

import { h } from "../dom.js";
import { FACES, LETTERED, MOODS } from "../art/faces.js";
import { _ } from "../words.js";

/** @import { Plate } from "../types.js" */

const RANKS = "A23456789TJQK";
const SUITS = "CDHS";
const SYMBOLS = "♣♦♥♠";
const SUIT_NAMES = [_("clubs"), _("diamonds"), _("hearts"), _("spades")];
/** @type {Record<string, string>} */
const RANK_NAMES = { A: _("ace"), T: "10", J: _("jack"), Q: _("queen"), K: _("king") };
const [ENGLISH_LETTERS, LETTERS] = ["AJQK", _("AJQK")];
const WRITTEN_CARD = new RegExp(`((?:10|[2-9${LETTERS}])[♣♦♥♠])`);

export const BACK = "??";

/** @param {string} word Such as "TH", "JK", or on the small sheet "JK=QH". */
export function face(word, isSmall = false) {
  const [rank, suit] = word.slice(-2);
  const isOdd = word === "JK" || word === BACK;
  const lastLine = SUITS.length * (isSmall ? 2 : 1);
  const lettered = isOdd ? -1 : LETTERED.indexOf(rank + LETTERS[ENGLISH_LETTERS.indexOf(rank)]);
  return h("span.face", {
    ".small": isSmall,
    ".lettered": lettered >= 0,
    "--columns": lettered >= 0 ? LETTERED.length : RANKS.length,
    "--x": isOdd ? Number(word === BACK) : lettered >= 0 ? lettered : RANKS.indexOf(rank),
    "--y": isOdd ? lastLine : SUITS.indexOf(suit) + (word.length > 2 ? SUITS.length : 0),
  });
}

/** @param {string} word @returns {string} */
export function spoken(word) {
  if (word === BACK) return _("a card face down");
  if (word === "JK") return _("joker");
  if (word.startsWith("JK")) return _("joker as {card}", { card: spoken(word.slice(3)) });
  const [rank, suit] = [RANK_NAMES[word[0]] ?? word[0], SUIT_NAMES[SUITS.indexOf(word[1])]];
  return _("{rank} of {suit}", { rank, suit });
}

/** A sentence with its cards spelt out for a screen reader. @param {string} sentence */
export function aloud(sentence) {
  return sentence.replace(new RegExp(WRITTEN_CARD, "g"), (card) => {
    const rank = ENGLISH_LETTERS[LETTERS.indexOf(card[0])] ?? card.replace("10", "T")[0];
    return spoken(rank + SUITS[SYMBOLS.indexOf(card.slice(-1))]);
  });
}

/** A sentence with its suits in their colours. @param {string} sentence */
export function written(sentence) {
  return sentence.split(WRITTEN_CARD).map((part, at) => {
    if (at % 2 === 0) return part;
    const suit = part.slice(-1);
    // The mark after the suit keeps a phone from drawing it as an emoji.
    const pip = h("span.pip", { "data-suit": SUITS[SYMBOLS.indexOf(suit)] }, `${suit}\ufe0e`);
    return h("span.named", { role: "img", "aria-label": aloud(part) }, part.slice(0, -1), pip);
  });
}

/** @param {{face: string | null, team: number}} seat @param {Plate["mood"]} mood */
export function portrait({ face, team }, mood = "calm") {
  /** @param {string[]} keys @param {string} key */
  const share = (keys, key) => `${(keys.indexOf(key) * 100) / (keys.length - 1)}%`;
  const cut = {
    "--x": share(MOODS, mood),
    "--y": share(FACES, face ?? ""),
    "--faces": FACES.length,
  };
  return h("span.portrait", { ...cut, "--seat": colour(team), "aria-hidden": true });
}

/** Small cards that are only to be looked at. @param {string[]} cards */
export function spread(cards) {
  const faces = cards.map((card) => h("span.card", {}, face(card, true)));
  const label = cards.map(spoken).join(", ");
  return cards.length > 0 && h("span.meld", { role: "img", "aria-label": label }, faces);
}

/** Partners share one. @param {number} team */
export function colour(team) {
  return `var(--seat-${team})`;
}

/** With the dash that the host writes for a minus. @param {number} points */
export function figure(points, isSigned = false) {
  return (isSigned && points > 0 ? `+${points}` : `${points}`).replace("-", "–");
}
