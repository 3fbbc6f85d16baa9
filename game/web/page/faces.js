// Made by tools/assets/make_page_art.py: the order of the faces in portraits.jpg.

export const FACES = [
  "pip",
  "barnaby",
  "maud",
  "rook",
  "fenn",
  "rosalind",
  "ferris",
  "garrick",
  "osric",
  "isolde",
  "vesna",
  "aldous",
];
