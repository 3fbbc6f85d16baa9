// The game's sounds. An iPhone plays them only through Web Audio, and only once a tap has woken it.

import { isOn } from "./stored.js";

const VOLUME = 0.7;
const NOTES = [1, 2, 3, 4, 5, 6, 7, 8].map((step) => `note-${step}`);
const FILES = [
  ...["deal", "place"].flatMap((name) => [name, `${name}-2`, `${name}-3`]),
  ...["shuffle", "meld", "turn", "call", "refuse", "cough", "win", ...NOTES],
];

/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<string, AudioBuffer>} */
const loaded = new Map();

// On every tap, since a phone call or a locked screen puts it to sleep again.
for (const event of ["touchend", "click", "keydown"]) addEventListener(event, wake);

function wake() {
  if (!isOn("sound") || !window.AudioContext) return;
  if (!audio) load((audio = new AudioContext()));
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {AudioContext} audio */
async function load(audio) {
  for (const file of FILES) {
    try {
      const response = await fetch(new URL(`sounds/${file}.wav`, import.meta.url));
      loaded.set(file, await audio.decodeAudioData(await response.arrayBuffer()));
    } catch {
      // The table shows everything that it sounds.
    }
  }
}

/** Any one of its recordings. @param {string} name */
export function play(name) {
  const takes = [name, `${name}-2`, `${name}-3`].flatMap((file) => loaded.get(file) ?? []);
  if (audio?.state !== "running" || !takes.length || !isOn("sound")) return;
  const buffer = takes[Math.floor(Math.random() * takes.length)];
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  source.start();
}
