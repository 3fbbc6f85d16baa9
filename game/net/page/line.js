// One connection to the host, kept alive. A browser can call a dead socket open for minutes.

/** @import { Report } from "./types.js" */

const BEAT = 500; // milliseconds
const SILENT_BEATS = 3;
const QUICK_TRY = 900;
const PATIENT_TRY = 4000;
const TRIES_TO_A_PATIENT_ONE = 12;

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} */
  #dialling = null;
  #giveUpAt = 0;
  #tries = 0;
  #silence = 0;
  #isWanted = false;
  #listener;

  /** @param {{opened(): void, heard(report: Report): void, lost(): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#beat(), BEAT);
    // A phone that wakes has had its timers stopped, and perhaps its socket too.
    const wake = () => {
      this.#silence = Math.max(this.#silence, SILENT_BEATS - 1);
      this.#beat();
    };
    document.addEventListener("visibilitychange", wake);
    for (const event of ["pageshow", "online"]) addEventListener(event, wake);
  }

  open() {
    this.close();
    this.#isWanted = true;
    this.#dial();
  }

  close() {
    this.#isWanted = false;
    this.#hangUp();
  }

  /** It is lost if the connection is. @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #beat() {
    if (!this.#isWanted) return;
    if (this.#socket && this.#silence++ >= SILENT_BEATS) this.#lose();
    if (this.#socket) this.send({ type: "ping" });
    else this.#dial();
  }

  #hangUp() {
    this.#socket?.close();
    this.#socket = null;
  }

  #lose() {
    this.#hangUp();
    this.#listener.lost();
  }

  // A browser opens one socket to a host at a time, so a try that went into a dead network must be
  // given up before the next can start. Every few tries, one waits longer in case the line is slow.
  #dial() {
    const tooSoon = performance.now() < this.#giveUpAt;
    if (this.#dialling?.readyState === WebSocket.CONNECTING && tooSoon) return;
    this.#dialling?.close();
    const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
    this.#dialling = socket;
    const isPatient = ++this.#tries % TRIES_TO_A_PATIENT_ONE === 0;
    this.#giveUpAt = performance.now() + (isPatient ? PATIENT_TRY : QUICK_TRY);
    socket.onopen = () => {
      this.#dialling = null;
      if (!this.#isWanted) return socket.close();
      this.#socket = socket;
      this.#silence = this.#tries = 0;
      this.#listener.opened();
    };
    socket.onmessage = (event) => {
      if (socket !== this.#socket) return;
      this.#silence = 0;
      this.#listener.heard(JSON.parse(event.data));
    };
    socket.onclose = () => {
      if (socket === this.#socket || (this.#isWanted && !this.#socket)) this.#lose();
    };
  }
}
