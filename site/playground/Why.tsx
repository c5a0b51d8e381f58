import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Explanation as ExplanationData } from '#engine/explain/types.ts';
import { Explanation } from '../explain/Explanation.tsx';
import type { PodView } from '../worker/view.ts';
import type { Bench } from '../workspace/bench.ts';
import { words } from './words.ts';

export interface WhyProps {
  pod: PodView;
  bench: Bench;
  /** Types a script into the terminal. */
  onRun(script: string): void;
}

/** Dragging the timeline should ask once, at the end. */
const DELAY = 150;

/** The pod's explanation. Fixes are tried on forks, so it is asked for again when something happens, and not at each tick. */
export function Why({ pod, bench, onRun }: WhyProps): JSX.Element {
  const [answer, setAnswer] = useState<ExplanationData | Error>();
  const latest = bench.journal.at(-1);
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const next = await bench.store.call((session) => session.explain(pod.key).catch((error: Error) => error));
      if (isCurrent) setAnswer(next);
    }, DELAY);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [
    bench,
    bench.journal.length,
    latest?.do === 'rewind' && latest.to,
    pod.uid,
    pod.node,
    pod.status,
    pod.decision?.message,
  ]);
  const hasFailed = answer instanceof Error;
  return (
    <div>
      <p role="status" class={answer && !hasFailed ? 'sr-only' : hasFailed ? 'kit-note' : 'kit-note workspace-busy'}>
        {hasFailed
          ? words.details.notExplained(answer.message)
          : answer
            ? words.details.status(pod.name, pod.status)
            : words.details.explaining}
      </p>
      {answer && !hasFailed && <Explanation explanation={answer} onRun={onRun} />}
    </div>
  );
}
