import type { JSX } from 'preact';
import type { NodeView } from '../kit/index.ts';
import type { Side } from './choices.ts';
import type { Step } from './inspect.ts';
import { differs, reasonFor, tally } from './reading.ts';
import { Scores } from './Scores.tsx';
import type { Words } from './strings.ts';

export const podName = (steps: readonly Step[], at: number, words: Words): string =>
  at === steps.length - 1 ? words.large : String(at + 1);

interface BoardProps {
  nodes: readonly NodeView[];
  steps: readonly Step[];
  /** The latest pod to show. */
  at: number;
  side: Side;
  words: Words;
}

/** One side: its nodes filling up, the latest pod's scores, and the result so far. */
export function Board({ nodes, steps, at, side, words }: BoardProps): JSX.Element {
  const placed = steps.slice(0, at + 1);
  const step = steps[at] as Step;
  const decision = step.decisions[side];
  const { used, most } = tally(placed, side);
  const isEnd = placed.length === steps.length;
  const [tone, verdict] = decision?.selected ? ['green', words.fits] : ['red', words.pending];
  return (
    <div class="profiles-board" style={{ '--nodes': Math.max(1, nodes.length) }}>
      <div class="profiles-nodes">
        {nodes.map(({ name, allocatable, requested }) => {
          const height = (cpu: number) => ({ height: `${(100 * cpu) / allocatable.cpu}%` });
          return (
            <ul key={name} aria-label={name}>
              {requested.cpu > 0 && (
                <li data-tone="neutral" style={height(requested.cpu)}>
                  {words.others}
                </li>
              )}
              {placed.map(
                ({ cpu, decisions }, index) =>
                  decisions[side]?.selected === name && (
                    <li
                      key={index}
                      data-tone={index === steps.length - 1 ? 'purple' : 'blue'}
                      aria-current={index === at || undefined}
                      style={height(cpu)}
                    >
                      {podName(steps, index, words)}
                    </li>
                  ),
              )}
            </ul>
          );
        })}
      </div>
      <Scores
        nodes={nodes}
        decision={decision}
        caption={words.scores(podName(steps, at, words))}
        decisive={at === steps.findIndex(differs) ? reasonFor(step, side)?.plugin : undefined}
        words={words}
      />
      <dl class="profiles-result">
        <dt>{words.used}</dt>
        <dd>{used}</dd>
        <dt>{words.most}</dt>
        <dd>{most}</dd>
        <dt>{words.largePod}</dt>
        <dd data-tone={isEnd ? tone : 'neutral'}>{isEnd ? verdict : words.toCome}</dd>
      </dl>
    </div>
  );
}
