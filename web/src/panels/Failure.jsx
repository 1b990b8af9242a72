import { CircleAlert, X } from "lucide-preact";
import { failure, stalled, startPython } from "../engine/python.js";
import { dismiss, trouble } from "../state/notices.js";
import { sayProblem, t } from "../words.js";
import { Button, IconButton } from "./controls.jsx";

/** @param {{offers: import("../state/notices.js").Offer[]}} props */
export function Offers({ offers }) {
  return offers.map(({ code, puzzle, act }) => (
    <Button key={code + puzzle} onClick={act}>
      {t(code, puzzle ? { puzzle: t(`${puzzle}.name`) } : {})}
    </Button>
  ));
}

/** The page's one error: what the visitor just tried, or else that Python is not running. */
export function Failure() {
  const dead = stalled.value ? { code: "page.stalled", values: {} } : failure.value?.problem;
  const { problem = dead, source, offers = [] } = trouble.value ?? {};
  if (!problem) return null;
  const retry = () => {
    dismiss();
    startPython();
  };
  return (
    <div class="notice bad" role="alert" data-testid="error">
      <CircleAlert aria-hidden="true" />
      <p>
        {source && <b>{source}: </b>}
        {sayProblem(problem)}
      </p>
      <Offers offers={offers} />
      {dead && <Button onClick={retry}>{t("page.retry")}</Button>}
      {problem !== dead && <IconButton icon={X} label={t("page.dismiss")} onClick={dismiss} />}
    </div>
  );
}
