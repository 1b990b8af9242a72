import { useEffect, useState } from "preact/hooks";

/**
 * A promise's value; undefined until it has one for these very inputs.
 * @template T
 * @param {() => Promise<T> | undefined} make
 * @param {unknown[]} inputs
 * @returns {T | undefined}
 */
export function useAwaited(make, inputs) {
  const [known, setKnown] = useState(/** @type {{inputs: unknown[], value: T} | null} */ (null));
  useEffect(() => {
    const outdated = new AbortController();
    make()?.then((value) => outdated.signal.aborted || setKnown({ inputs, value }));
    return () => outdated.abort();
  }, inputs);
  return known?.inputs.every((input, at) => input === inputs[at]) ? known.value : undefined;
}
