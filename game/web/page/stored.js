// What this browser keeps: its seats, since one host may have several matches, and its settings.

const MOST_SEATS = 5;
const USUAL = { sound: true, warns: true, fourColours: false, talk: true, reactions: true };

/** @typedef {keyof typeof USUAL} Setting */
/** @typedef {{invite: string, token: string, watch?: "only" | "meanwhile"}} Ticket */

/** @type {{name: string, face: string, seats: Ticket[], settings: Partial<typeof USUAL>}} */
let kept = { name: "", face: "", seats: [], settings: {} };
try {
  kept = { ...kept, ...JSON.parse(localStorage.getItem("rummy") ?? "{}") };
} catch {
  // With storage barred, all this lasts as long as the page.
}

/** @param {Partial<typeof kept>} changes */
function keep(changes) {
  kept = { ...kept, ...changes };
  try {
    localStorage.setItem("rummy", JSON.stringify(kept));
  } catch {
    // As above.
  }
}

/** Who joined last. */
export function lastGuest() {
  return { name: kept.name, face: kept.face };
}

/** Those worth trying, the likeliest first. @param {string} invite */
export function ticketsFor(invite) {
  const likely = kept.seats.filter((seat) => seat.invite === invite || !invite);
  return [...new Set([...likely, ...kept.seats.filter((seat) => !seat.watch)])];
}

/** @param {{name: string, face: string}} guest */
export function rememberGuest(guest) {
  keep(guest);
}

/** @param {Ticket} ticket */
export function remember(ticket) {
  forget(ticket);
  keep({ seats: [ticket, ...kept.seats].slice(0, MOST_SEATS) });
}

/** @param {Ticket} ticket */
export function forget({ token }) {
  keep({ seats: kept.seats.filter((seat) => seat.token !== token) });
}

/** @param {Setting} setting */
export function isOn(setting) {
  return kept.settings[setting] ?? USUAL[setting];
}

/** @param {Setting} setting @param {boolean} value */
export function turn(setting, value) {
  keep({ settings: { ...kept.settings, [setting]: value } });
}

/** @param {string} setting */
export function flip(setting) {
  turn(/** @type {Setting} */ (setting), !isOn(/** @type {Setting} */ (setting)));
}
