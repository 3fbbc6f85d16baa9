// One connection to the host, kept alive. A browser can call a dead socket open for minutes.

/** @import { HostMessage } from "./types.js" */

const BEAT = 500; // milliseconds
const SILENT_BEATS = 3;
const PROBE_PATIENCE = 2500;
const DIAL_PATIENCE = 4000;
const DIALS_BEFORE_ADVICE = 2;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} */
  #dialling = null;
  #silence = 0;
  #vainDials = 0; // in a row, although the host answered each probe
  #isWanted = false;
  #listener;

  /** @param {{opened(): void, heard(report: HostMessage): void, lost(isBarred: boolean): void}} listener */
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
    // A hidden page may wake once a minute, and must not take its seat from a stand-in each time.
    else if (!document.hidden) this.#probe();
  }

  #hangUp() {
    this.#socket?.close();
    this.#socket = null;
  }

  #lose() {
    this.#hangUp();
    this.#listener.lost(this.#vainDials >= DIALS_BEFORE_ADVICE);
  }

  // A browser opens one socket to a host at a time, and holds the next back after many failures.
  // Plain requests can overlap, so it is they that find out when the host is back.
  async #probe() {
    const probe = new AbortController();
    setTimeout(() => probe.abort(), PROBE_PATIENCE);
    const response = await fetch(".", { cache: "no-store", signal: probe.signal }).catch(
      () => null,
    );
    if (!this.#isWanted || this.#socket) return;
    if (response?.ok) return this.#dial();
    this.#vainDials = 0;
    this.#listener.lost(false);
  }

  #dial() {
    if (this.#dialling?.readyState === WebSocket.CONNECTING) return;
    const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
    this.#dialling = socket;
    this.#vainDials++;
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && socket.close(), DIAL_PATIENCE);
    socket.onopen = () => {
      if (!this.#isWanted) return socket.close();
      this.#socket = socket;
      this.#silence = this.#vainDials = 0;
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
