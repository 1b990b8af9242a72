import { CircleAlert, X } from "lucide-preact";
import { failure, startPython } from "../engine/python.js";
import { dismiss, trouble } from "../state/notices.js";
import { sayProblem, t } from "../words.js";
import { Button, IconButton } from "./controls.jsx";

/** The page's one error: what the visitor just tried, or else that Python is not running. */
export function Failure() {
  const dead = failure.value?.problem;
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
      {offers.map(({ code, puzzle, act }) => (
        <Button key={code + puzzle} onClick={act}>
          {t(code, puzzle ? { puzzle: t(`${puzzle}.name`) } : {})}
        </Button>
      ))}
      {dead && <Button onClick={retry}>{t("page.retry")}</Button>}
      {problem !== dead && <IconButton icon={X} label={t("page.dismiss")} onClick={dismiss} />}
    </div>
  );
}
