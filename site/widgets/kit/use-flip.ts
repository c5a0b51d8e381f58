import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Point {
  readonly x: number;
  readonly y: number;
}

const TIMING = { duration: 620, easing: 'cubic-bezier(.3,0,.15,1)', fill: 'backwards' } as const;
const STAGGER = 70;

const keyed = (root: HTMLElement): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('[data-flip]')];

/** Offsets ignore transforms and scrolling, so a pod in mid-flight is measured where it will land. */
function positionIn(root: HTMLElement, element: HTMLElement): Point {
  let [x, y] = [0, 0];
  for (let at: Element | null = element; at instanceof HTMLElement && at !== root; at = at.offsetParent) {
    x += at.offsetLeft;
    y += at.offsetTop;
  }
  return { x, y };
}

type Positions = ReadonlyMap<string | undefined, Point>;

const positionsIn = (root: HTMLElement): Positions =>
  new Map(keyed(root).map((element) => [element.dataset.flip, positionIn(root, element)]));

function animate(root: HTMLElement, before: Positions, after: Positions): void {
  let arrivals = 0;
  for (const element of keyed(root)) {
    const { flip, flipFrom } = element.dataset;
    const [was, to] = [before.get(flip), after.get(flip)];
    if (!to || (was?.x === to.x && was.y === to.y)) continue;
    const from = was ?? before.get(flipFrom);
    const translate = from ? `${from.x - to.x}px ${from.y - to.y}px` : '0 0';
    const start = was ? { translate } : { translate, opacity: 0, scale: 0.7 };
    const delay = was ? 0 : Math.min(arrivals++, 8) * STAGGER;
    element.animate([start, { opacity: 1, scale: 1, offset: 0.25 }, { translate: '0 0' }], { ...TIMING, delay });
  }
}

/**
 * Animates each `[data-flip="key"]` inside the returned ref from where it was to where it is. A new one
 * comes from the element that its `data-flip-from` names, or else grows in place. The root must be positioned.
 *
 * Measuring after a change or an animation's start lays the page out again. So positions are kept from one render to
 * the next, and no animation starts until every picture has been measured.
 */
export function useFlip<T extends HTMLElement>(): RefObject<T> {
  const ref = useRef<T>(null);
  const positions = useRef<Positions>();
  useLayoutEffect(() => {
    const [root, before] = [ref.current, positions.current];
    if (!root || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    if (before) {
      const after = positionsIn(root);
      positions.current = after;
      queueMicrotask(() => animate(root, before, after));
    }
    // This also takes the first measure, once the browser has laid the page out in its own time.
    const observer = new ResizeObserver(() => {
      positions.current = positionsIn(root);
    });
    observer.observe(root);
    return () => observer.disconnect();
  });
  return ref;
}
