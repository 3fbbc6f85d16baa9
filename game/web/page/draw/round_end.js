// The panel at a round's end. Its columns are counted up one after another.

import { colour, figure, portrait, spread } from "./art.js";
import { all, h } from "../dom.js";
import { play } from "../sounds.js";

/** @import { Plate, RoundEnd, RoundSide } from "../types.js" */
/** @import { Scene } from "./table.js" */

const [TABLE, HAND, ROUND, TOTAL, RACE] = [0, 1, 2, 3, 4];
const STEP = 650; // milliseconds for a column
const LEAD_IN = 0.8; // of a step, while the last card lands

let steps = Infinity; // how far the count has come

/** @param {Scene} scene @param {RoundEnd} end @param {HTMLElement[]} foot */
export function roundEnd({ table, reactions }, end, foot) {
  const heads = end.heads.map((head) => h("th", { scope: "col" }, head));
  /** @param {number} seat */
  const player = (seat) => ({ ...table.plates[seat], mood: reactions.get(seat)?.mood ?? "calm" });
  const sides = end.sides.map((each) => side(each, end.goal, player));
  return h(
    "section.round-end",
    { "data-key": "round-end", "aria-labelledby": "round-title" },
    h(
      "div.top",
      {},
      h("h2", { id: "round-title" }, end.title),
      h("p", { "data-step": RACE }, end.race),
    ),
    h(
      "div.scroll",
      { tabindex: 0, role: "group", "aria-labelledby": "round-title" },
      h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), sides),
    ),
    foot,
  );
}

/** @param {RoundSide} side @param {number} goal @param {(seat: number) => Plate} player */
function side({ lines, before, total }, goal, player) {
  /** @param {number} step @param {number} to */
  const counted = (step, to) => ({ "data-step": step, "data-to": to, ".loss": to < 0 });
  const sum = { ...counted(TOTAL, total), "data-from": before, rowspan: lines.length };
  const rows = lines.map(({ seat, table, caught, hand, note, score }, at) => {
    const who = player(seat);
    const held = h("span.held", { "data-step": HAND }, spread(caught), note);
    const named = h("div", {}, h("bdi", {}, who.name), held);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("div.who", {}, portrait(who, who.mood), named)),
      h("td.gain", counted(TABLE, table)),
      h("td", caught.length ? counted(HAND, hand) : {}),
      h("td", counted(ROUND, score)),
      at === 0 && h("td.total", sum),
    );
  });
  /** @param {number} points */
  const share = (points) => Math.max(points, 0) / goal;
  const bar = h("div.race", { "--before": share(before), "--after": share(total) });
  const race = h("tr", { "aria-hidden": true }, h("td", { colspan: 5 }, bar));
  return h("tbody", { "--seat": colour(player(lines[0].seat).team) }, rows, race);
}

/** Fills the panel in as far as it has been counted. */
export function showCount() {
  /** @param {number} step */
  const done = (step) => Math.min(Math.max(steps - step, 0), 1);
  for (const each of all(".round-end [data-step]")) {
    const [step, from, to] = ["step", "from", "to"].map((key) => Number(each.dataset[key] ?? 0));
    each.classList.toggle("uncounted", step !== TOTAL && steps < step);
    if (each.dataset.to)
      each.textContent = figure(Math.round(from + (to - from) * done(step)), step !== TOTAL);
  }
  for (const panel of all(".round-end")) panel.style.setProperty("--run", `${done(TOTAL)}`);
}

export function beginCount() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  steps = -LEAD_IN;
  let last = 0;
  requestAnimationFrame(function frame(now) {
    const was = Math.floor(steps);
    steps += (now - (last || now)) / STEP;
    last = now;
    if (Math.floor(steps) > was && steps < RACE) play(`note-${2 * Math.floor(steps) + 1}`);
    showCount();
    if (steps < RACE) requestAnimationFrame(frame);
  });
}

/** A tap in the lead-in was meant for the round. */
export function skipCount() {
  if (steps < 0) return;
  steps = Infinity;
  showCount();
}
