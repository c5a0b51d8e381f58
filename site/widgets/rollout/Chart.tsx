import type { JSX } from 'preact';
import type { Step } from './inspect.ts';
import { count, letterOf, MAX_STEPS, toneOf } from './steps.ts';
import type { Words } from './strings.ts';

const MIN_ROWS = 6;
/** Above this a square has no room for its letter, and one block stands for several pods. */
const MAX_LETTERED_ROWS = 9;

function Column({ step, isDense }: { step: Step; isDense: boolean }): JSX.Element {
  // Ready pods go at the bottom, so that their height can be read against the floor.
  const blocks = (['ready', 'unready'] as const).flatMap((state) =>
    step.sets.flatMap((set) => {
      const sizes: number[] = isDense ? [set[state]].filter(Boolean) : Array(set[state]).fill(1);
      return sizes.map((size, index) => (
        <i key={`${state} ${set.name} ${index}`} data-tone={toneOf(set)} data-state={state} style={{ '--size': size }}>
          {!isDense && letterOf(set)}
        </i>
      ));
    }),
  );
  return <>{blocks}</>;
}

/** A column of pods for each step, between the limits that the strategy set at the time. */
export function Chart({
  steps,
  now,
  words,
}: {
  steps: readonly Step[];
  now: Step;
  words: Words['chart'];
}): JSX.Element {
  const totalOf = ({ sets }: Step): number => count(sets, 'ready') + count(sets, 'unready');
  const rows = Math.max(MIN_ROWS, ...steps.map((step) => Math.max(totalOf(step), step.ceiling + 1)));
  const limits = ({ ceiling, floor }: Step) => ({ '--ceiling': ceiling, '--floor': floor });
  return (
    <div class="kit-panel rollout-chart" style={{ '--rows': rows }}>
      <div class="rollout-legend kit-caption">
        <span>{words.title}</span>
        <span data-tone="neutral">
          <i data-state="ready" /> {words.ready}
          <i data-state="unready" /> {words.unready}
        </span>
      </div>
      <div class="rollout-plot" role="img" aria-label={words.label(steps.map(({ sets }) => count(sets, 'ready')))}>
        {Array.from({ length: MAX_STEPS }, (_, index) => {
          const step = steps[index];
          return (
            <div
              key={index}
              class="rollout-column"
              data-now={index === steps.length - 1 || undefined}
              style={limits(step ?? now)}
            >
              {step && <Column step={step} isDense={rows > MAX_LETTERED_ROWS} />}
            </div>
          );
        })}
      </div>
      <div class="rollout-limits" style={limits(now)}>
        <span>{words.ceiling(now.ceiling)}</span>
        <span>{words.floor(now.floor)}</span>
      </div>
    </div>
  );
}
