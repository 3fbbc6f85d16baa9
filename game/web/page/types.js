// What the host sends, as game/net/reports.py and phone_table.py make it.

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} portrait Its place on the sheet.
 * @property {string} role
 * @property {string} absence
 * @property {number} total
 * @property {number} gain
 * @property {number} count Of the cards in its hand.
 * @property {string[]} shown Its hand, once the round is over.
 * @property {string} note
 * @property {boolean} onTurn
 * @property {boolean} dealer
 * @property {boolean} winner
 *
 * @typedef {{owner: number, isRun: boolean, cards: string[], scorers: number[]}} Meld
 * @typedef {{key: string, label: string, enabled: boolean, urged: boolean}} Button
 * @typedef {{size: number, note: string, usual: boolean}} Deal
 *
 * @typedef {object} Held
 * @property {string} id
 * @property {string} card
 * @property {number} group
 * @property {boolean} chosen
 * @property {boolean} waiting
 * @property {"" | "new" | "play"} mark
 *
 * @typedef {object} Table
 * @property {number} version
 * @property {number} you
 * @property {string} rules
 * @property {string} goal
 * @property {"lobby" | "play" | "count" | "won"} phase
 * @property {boolean} yourTurn
 * @property {boolean} mayPickUp
 * @property {number} window The call window's length in seconds, while it is open.
 * @property {Seat[]} seats
 * @property {number} stock
 * @property {string[]} row
 * @property {Meld[]} melds
 * @property {Held[]} hand
 * @property {string[]} targets Where the chosen cards can go, such as "meld 2".
 * @property {string[]} told The latest moves of the round.
 * @property {number} toldInAll
 * @property {number[][]} sheet Each finished round's scores.
 * @property {Deal[]} deals
 * @property {string} line
 * @property {boolean} refused
 * @property {string[]} answers To the question in `line`.
 * @property {Button[]} buttons
 *
 * @typedef {{names: string[], asked_for: number[], questions: string[], overdue: number[]}} Presence
 * @typedef {{seat: number, name: string}} Absentee
 * @typedef {{cards: string[], caption: string, allowed: boolean}} Example
 * @typedef {{title: string, paragraphs: string[], examples: Example[]}} Chapter
 * @typedef {{summary: string[], chapters: Chapter[]}} RuleBook
 *
 * @typedef {{type: "welcome", token: string}
 *   | {type: "refused", reason: string, away?: Absentee[]}
 *   | {type: "dismissed", reason: string, keeps_seat: boolean}
 *   | {type: "table", table: Table, heard: number}
 *   | ({type: "presence"} & Presence)
 *   | ({type: "rules"} & RuleBook)
 *   | {type: "knocking" | "notice", message: string}} Report
 *
 * @typedef {{do: string, on?: string, number?: number, button?: string}} Gesture
 */

export {};
