import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const MOVE_MS = 450;

interface Point {
  x: number;
  y: number;
}

/** Where layout has put it, whatever an animation is doing to it. */
function placeOf(element: HTMLElement): Point {
  const parent = element.offsetParent;
  const { x, y } = parent instanceof HTMLElement ? placeOf(parent) : { x: 0, y: 0 };
  return { x: x + element.offsetLeft, y: y + element.offsetTop };
}

/**
 * When `step` changes, slides each element with a `data-key` from where that key was before. A new
 * one comes from the element whose key is its `data-from`. With no step, nothing slides.
 */
export function useMotion(step: number | undefined): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const last = useRef({ step, places: new Map<string | undefined, Point>() });
  useLayoutEffect(() => {
    const elements = [...(root.current?.querySelectorAll<HTMLElement>("[data-key]") ?? [])];
    const places = new Map(elements.map((element) => [element.dataset.key, placeOf(element)]));
    const before = last.current;
    last.current = { step, places };
    if (step === undefined || before.step === undefined || step === before.step) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const isForwards = step > before.step;
    for (const element of elements) {
      const { key, from: source } = element.dataset;
      const to = places.get(key) as Point;
      const from =
        before.places.get(key) ?? (isForwards && source ? places.get(source) : undefined);
      if (!from || (from.x === to.x && from.y === to.y)) continue;
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
      element.animate({ translate, zIndex: [2, 2] }, { duration: MOVE_MS, easing: "ease-in-out" });
    }
  });
  return root;
}
