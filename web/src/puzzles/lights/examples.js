import { barnOf } from "./barn.js";

/**
 * @param {number} size
 * @param {string} switches each as "xy>ab": room (x, y) has a switch for room (a, b)
 */
const barn = (size, switches) => barnOf(size, Array.from(switches.replace(/\D/g, ""), Number));

export const examples = {
  night_shift: barn(5, "11>12 12>13 13>21 21>31 31>23 23>33 33>15 33>34 34>41 41>42 42>55 15>25 44>53"),
  lit_not_reached: barn(3, "11>12 12>33 11>31"),
  lit_later: barn(3, "11>12 12>13 13>21 21>31 31>32"),
  out_of_reach: barn(3, "11>13 13>12 13>23 11>21"),
  many_switches: barn(3, "11>12 11>21 11>22 22>23 22>32"),
  lit_twice: barn(3, "11>12 11>21 12>22 21>22 22>11"),
  back_and_forth: barn(5, "11>12 12>21 21>13 13>31 31>14 14>41 41>15 15>51 51>25 25>52"),
};
