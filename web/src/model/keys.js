// A set of keys, a to z, as one number. pysolvers/kit/keys.py is the twin.

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** @param {number} keys */
export const lettersOfKeys = (keys) => LETTERS.filter((_, place) => keys & (1 << place));

/** @param {string} text */
export const keysFrom = (text) =>
  LETTERS.reduce((keys, letter, place) => keys | (Number(text.toLowerCase().includes(letter)) << place), 0);
