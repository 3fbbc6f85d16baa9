// The seats that this browser holds. One host may have several matches on the go.

/** @typedef {{name: string, seats: {invite: string, token: string}[]}} Kept */

const MOST_SEATS = 5;

/** @type {Kept} */
let kept = { name: "", seats: [] };
try {
  kept = { ...kept, ...JSON.parse(localStorage.getItem("rummy") ?? "{}") };
} catch {
  // With storage barred, the seat lasts as long as the page.
}

export function lastName() {
  return kept.name;
}

/** Those worth trying, the likeliest first. @param {string} invite */
export function tokensFor(invite) {
  const likely = kept.seats.filter((seat) => seat.invite === invite);
  return [...new Set([...likely, ...kept.seats])].map((seat) => seat.token);
}

/** @param {string} name @param {string} invite @param {string} token */
export function remember(name, invite, token) {
  const others = kept.seats.filter((seat) => seat.token !== token);
  kept = { name, seats: [{ invite, token }, ...others].slice(0, MOST_SEATS) };
  try {
    localStorage.setItem("rummy", JSON.stringify(kept));
  } catch {
    // As above.
  }
}
