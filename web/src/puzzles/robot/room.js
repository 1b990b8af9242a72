// A room's letters, and the names of its spots.

export const [DIRT, FURNITURE, ROBOT] = new TextEncoder().encode("*xo");

/**
 * The start is S, and the dirt A, B, C and so on in reading order, which leaves numbers for the order of cleaning.
 * @param {number} spot
 */
export function spotName(spot) {
  const letters = "ABCDEFGHIJKLMNOPQRTUVWXYZ";
  if (spot === 0) return "S";
  const [first, second] = [Math.floor((spot - 1) / letters.length), (spot - 1) % letters.length];
  return (letters[first - 1] ?? "") + letters[second];
}

/** @param {Iterable<number>} order */
export const routeName = (order) => [0, ...order].map(spotName).join(" → ");
