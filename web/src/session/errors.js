// When the error above the board comes and goes without the visitor's asking.
import { brokenJob } from "../engine/python.js";
import { dismiss, report } from "../ui/notices.js";
import { sheet } from "./workspace.js";

export function keepTroubleCurrent() {
  sheet.subscribe(dismiss);
  brokenJob.subscribe((fault) => fault && report(fault));
}
