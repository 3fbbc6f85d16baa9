// Made by tools/assets/make_page_art.py: the lines and columns of the sheets.

// prettier-ignore
export const FACES = ["pip", "barnaby", "maud", "rook", "fenn", "rosalind", "ferris", "garrick", "osric", "isolde", "vesna", "aldous", "quiff", "curls", "beard", "bob", "crop", "waves", "turban", "scarf", "whiskers", "bun", "cap", "bunches"];

// prettier-ignore
export const MOODS = ["calm", "thinking", "pleased", "delighted", "surprised", "dismayed", "coughing"];

// prettier-ignore
export const PEOPLE = ["quiff", "curls", "beard", "bob", "crop", "waves", "turban", "scarf", "whiskers", "bun", "cap", "bunches"];

// prettier-ignore
export const LETTERED = ["AE", "JB", "JV", "KR", "QD"];
