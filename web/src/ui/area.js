import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/**
 * An element's size, as it changes.
 * @param {{current: Element | null}} ref
 */
export function useArea(ref) {
  const area = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const resized = new ResizeObserver(([{ contentRect }]) => {
      area.value = { width: contentRect.width, height: contentRect.height };
    });
    if (ref.current) resized.observe(ref.current);
    return () => resized.disconnect();
  }, []);
  return area;
}
