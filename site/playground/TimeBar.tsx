import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useFrame } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { formatElapsed, Scrubber } from '../widgets/kit/time.tsx';
import type { Action } from '../worker/journal.ts';
import { momentsOf } from './moments.ts';
import { words } from './words.ts';

const MINUTE = 60;

/** The timeline, with a tick for each command. It reaches as far as the clock has been. */
export function TimeBar({ journal }: { journal: readonly Action[] }): JSX.Element {
  const { elapsed, seek } = useFrame().cluster;
  const moments = useMemo(() => momentsOf(journal), [journal]);
  const latest = moments.at(-1);
  const furthest = useRef(0);
  furthest.current = Math.max(furthest.current, elapsed, latest?.end ?? 0);
  const max = Math.max(1, Math.ceil(furthest.current / MINUTE)) * MINUTE;
  const marks = useMemo(() => [...new Map(moments.map((moment) => [moment.at, moment])).values()], [moments]);
  return (
    <div class="playground-time">
      <span class="kit-caption">{words.time.name}</span>
      <Scrubber max={max} marks={marks} />
      <span class="kit-caption">{formatElapsed(max)}</span>
      <Button variant="quiet" onClick={() => seek(elapsed + MINUTE)}>
        {words.time.skip}
      </Button>
      <p role="status">{latest && latest.at > elapsed && words.time.inThePast}</p>
    </div>
  );
}
