// Lays the hand out in as few lines as it needs, with gaps between its groups, and each group whole.

import { all } from "../dom.js";

const LEAST_STRIP = 24; // pixels of a card that show
const LEAST_GAP = 9; // more than that, at the end of a group
const OPEN_GAP = 7; // of bare felt, where there is room
// As shares of a card's height:
const WIDTH = 0.7;
const INDEX = 0.3; // the strip that has its rank and suit
const LINE = 0.68; // from one line to the next
const SHRUNK = 0.78; // the least that it shrinks to, to open the gaps

/** @param {HTMLElement} fan */
export function spreadHand(fan) {
  const cards = all(".card", fan);
  if (!cards.length) return;
  const height = heightFor(cards, fan);
  const width = height * WIDTH;
  const [room, least] = [fan.clientWidth - width, Math.max(LEAST_STRIP, height * INDEX)];
  /** @param {HTMLElement[]} line */
  const need = (line) => (line.length - 1) * least + gapsIn(line) * LEAST_GAP;
  const groups = groupsOf(cards, Math.max(Math.floor(room / least), 0) + 1);
  let lines = wrapped(groups, (line) => need(line) <= room);
  // The same number of lines, as even as they can be.
  for (let limit = room - least; limit > 0; limit -= least) {
    const evener = wrapped(groups, (line) => need(line) <= limit);
    if (evener.length > lines.length) break;
    lines = evener;
  }
  // Any room that is left opens the gaps first, and then spreads the cards.
  /** @param {(line: HTMLElement[]) => number} share */
  const tightest = (share) => Math.min(...lines.map(share).filter(Number.isFinite));
  const spare = tightest((line) => (room - need(line)) / gapsIn(line));
  const apart = Math.min(least + LEAST_GAP + spare, width + OPEN_GAP);
  const spread = tightest(
    (line) => (room - gapsIn(line) * apart) / (line.length - 1 - gapsIn(line)),
  );
  const pitch = Math.max(least, Math.min(spread, height * 0.56));

  lines.forEach((line, down) => {
    const steps = [...line.slice(1).map((next) => (isApart(next) ? apart : pitch)), width];
    let left = (fan.clientWidth - steps.reduce((sum, step) => sum + step)) / 2;
    line.forEach(({ style }, at) => {
      const [top, strip] = [down * height * LINE, Math.min(steps[at], width)];
      Object.assign(style, { left: `${left}px`, top: `${top}px`, width: `${strip}px` });
      left += steps[at];
    });
  });
  fan.style.height = `${height * (1 + (lines.length - 1) * LINE)}px`;
}

/** A little less than usual, if that opens every gap on one line. @param {HTMLElement[]} cards @param {HTMLElement} fan */
function heightFor(cards, fan) {
  fan.style.removeProperty("--height");
  const [usual, gaps] = [all(".face", fan)[0].offsetHeight, gapsIn(cards)];
  const [room, strips] = [fan.clientWidth - gaps * OPEN_GAP, cards.length - 1 - gaps];
  const whole = (gaps + 1) * WIDTH;
  const open = Math.min(room / (whole + strips * INDEX), (room - strips * LEAST_STRIP) / whole);
  const height = open >= usual * SHRUNK ? Math.min(Math.floor(open), usual) : usual;
  fan.style.setProperty("--height", `${height}px`);
  return height;
}

/** @param {HTMLElement} card */
function isApart(card) {
  return card.matches(".apart");
}

/** @param {HTMLElement[]} line */
function gapsIn(line) {
  return line.slice(1).filter(isApart).length;
}

/** One that no line can hold comes in equal parts. @param {HTMLElement[]} cards @param {number} most */
function groupsOf(cards, most) {
  const starts = [...cards.keys()].filter((at) => at === 0 || isApart(cards[at]));
  return starts.flatMap((start, at) => {
    const group = cards.slice(start, starts[at + 1]);
    const parts = Math.ceil(group.length / most);
    const size = Math.ceil(group.length / parts);
    return Array.from({ length: parts }, (_none, part) => group.slice(part * size).slice(0, size));
  });
}

/** @param {HTMLElement[][]} groups @param {(line: HTMLElement[]) => boolean} fits */
function wrapped([first, ...groups], fits) {
  const lines = [[...first]];
  for (const group of groups) {
    const line = lines[lines.length - 1];
    if (fits([...line, ...group])) line.push(...group);
    else lines.push([...group]);
  }
  return lines;
}

/**
 * Where in the hand a card would go, as a target, and the edge of a card that marks the place.
 * On bare felt it starts a group; on a card it joins that card's group.
 * @param {{x: number, y: number}} point
 */
export function placeInHand({ x, y }) {
  const cards = all(".hand .card").map((card, at) => ({ at, box: card.getBoundingClientRect() }));
  const top = Math.max(cards[0]?.box.top, ...cards.map(({ box }) => (box.top <= y ? box.top : 0)));
  const line = cards.filter(({ box }) => box.top === top);
  if (!line.length) return { target: "hand 0", x, top: y };
  const { at, box } = line.filter(({ box }) => box.left <= x).at(-1) ?? line[0];
  if (x < box.left) return { target: `gap ${at}`, x, top };
  if (x > box.right) return { target: `gap ${at + 1}`, x, top };
  if (x < box.left + box.width / 2) return { target: `hand ${at}`, x: box.left, top };
  return { target: `tail ${at + 1}`, x: box.right, top };
}
