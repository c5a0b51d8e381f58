import { useEffect, useReducer, useState } from 'preact/hooks';
import { subscribe } from '../progress/store.ts';

export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => redraw(undefined);
}

/** Draws again whenever progress changes, in this tab or another. */
export function useProgress(): void {
  const redraw = useRedraw();
  useEffect(() => subscribe(redraw), []);
}

export interface Loaded<T> {
  readonly value?: T;
  readonly hasFailed?: boolean;
  retry(): void;
}

/** Runs `load` for each new `key`. While it runs there is neither a value nor a failure. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState<{ of: string; value?: T; hasFailed?: boolean }>();
  const of = `${tries} ${key}`;
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setOutcome({ of, value }),
      () => isWanted && setOutcome({ of, hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [of]);
  return { ...(outcome?.of === of && outcome), retry: () => setTries(tries + 1) };
}
