// Whether rows and columns are counted from 1, as most statements do, or from 0, as most programs do.
import { remembered } from "../model/settings.js";

export const FIRST_NUMBERS = /** @type {const} */ (["1", "0"]);
export const countedFrom = remembered("coordinates", "1", { allowed: FIRST_NUMBERS });
