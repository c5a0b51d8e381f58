import { useEffect, useRef, useState } from 'preact/hooks';
import type { RaceRequest, RaceResult } from '#engine/race/index.ts';
import { OWN_SCHEDULER, savedCode } from '../../progress/code.ts';
import { subscribe } from '../../progress/store.ts';

export const ENTRIES = ['count-placed', 'skip-unhealthy', 'weighted-random', 'mine'] as const;
export type Entry = (typeof ENTRIES)[number];
/** The code of each entry. That of `mine` stands in until the reader has saved some. */
export type Texts = Readonly<Record<Entry, string>>;

export interface Choice extends Omit<RaceRequest, 'code'> {
  readonly entry: Entry;
}

/** A finished race, and what was asked of it. */
export interface Heat extends Choice, RaceRequest {
  readonly result: RaceResult;
}

export interface LiveRace {
  readonly heat: Heat;
  /** What the controls show, which is ahead of `heat` while a race runs. */
  readonly choice: Choice;
  readonly isRunning: boolean;
  /** The reader has changed their code since it was raced. */
  readonly isStale: boolean;
  readonly error?: string;
  run(change?: Partial<Choice>): Promise<void>;
}

export function useRace(opening: Heat, texts: Texts): LiveRace {
  const [heat, setHeat] = useState(opening);
  const [pending, setPending] = useState<Choice>();
  const [error, setError] = useState<string>();
  const [saved, setSaved] = useState<string>();
  const latest = useRef(0);
  useEffect(() => subscribe(() => setSaved(savedCode(OWN_SCHEDULER))), []);
  const choice = pending ?? heat;

  async function run(change?: Partial<Choice>): Promise<void> {
    const { entry, workload, seed } = { ...choice, ...change };
    const own = savedCode(OWN_SCHEDULER);
    const request = { workload, seed, code: entry === 'mine' ? (own ?? texts.mine) : texts[entry] };
    const turn = ++latest.current;
    setSaved(own);
    setError(undefined);
    setPending({ entry, workload, seed });
    try {
      const { raceInWorker } = await import('../../worker/client.ts');
      const result = await raceInWorker(request);
      if (turn === latest.current) setHeat({ ...request, entry, result });
    } catch (thrown) {
      if (turn === latest.current) setError((thrown as Error).message);
    }
    if (turn === latest.current) setPending(undefined);
  }

  const isStale = heat.entry === 'mine' && (saved ?? texts.mine) !== heat.code;
  return { heat, choice, isRunning: pending !== undefined, isStale, error, run };
}
