import type { JSX } from 'preact';
import type { Lane, RaceResult } from '#engine/race/index.ts';
import type { Loss, Resource } from '#engine/race/lane.ts';
import type { Words } from './strings.ts';

const [WIDTH, HEIGHT] = [320, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 312, 12, 130];
/** An eviction points down at its line, clear of the marks that sit on it. */
const LIFT = 8;
const PERCENTS = [0, 50, 100];
const MINUTES = [0, 5, 10];

/** Each drawn around the origin. */
export const MARKS: Readonly<Record<Loss['kind'], string>> = {
  evicted: 'M0 5-4.6-3.5h9.2z',
  'oom-killed': 'M0-5 5 0 0 5-5 0z',
  'never-ran': 'M-3.4-3.4h6.8v6.8h-6.8z',
};

/** A sample of the line of the worker at this place in the list. */
export function Swatch({ index }: { index: number }): JSX.Element {
  return (
    <svg class="race-swatch" viewBox="0 0 22 8" aria-hidden="true">
      <path class="race-line" data-line={index} d="M1 4h20" />
    </svg>
  );
}

interface PlotProps {
  name: string;
  lane: Lane;
  result: RaceResult;
  resource: Resource;
  words: Words;
}

/** One scheduler's workers over time. Every plot has the same axes. */
export function Plot({ name, lane, result, resource, words }: PlotProps): JSX.Element {
  const { duration, sampleInterval, failure } = result;
  const x = (seconds: number): number => Math.round(LEFT + ((RIGHT - LEFT) * seconds) / duration);
  const y = (percent: number): number => Math.round(10 * (BOTTOM - ((BOTTOM - TOP) * percent) / 100)) / 10;
  const line = (values: readonly number[]): string =>
    `M${values.map((value, index) => `${x(index * sampleInterval)} ${y(value)}`).join(' ')}`;
  const usageAt = ({ node, at }: Loss): number =>
    lane.traces.find((trace) => trace.node === node)?.[resource][Math.floor(at / sampleInterval)] ?? 0;
  const sentences = lane.traces.map(({ node, pods, [resource]: values }) =>
    words.trace(node, pods, Math.max(...values), values.at(-1) ?? 0),
  );
  return (
    <figure class="kit-panel race-plot" data-lane={lane.id}>
      <figcaption>
        <strong>{name}</strong>
        <span class="race-counts" title={words.placed} aria-hidden="true">
          {lane.traces.map(({ node, pods }, index) => (
            <span key={node}>
              <Swatch index={index} />
              {pods}
            </span>
          ))}
          {words.pods}
        </span>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${name}, ${words.resources[resource]}. ${sentences.join(' ')}`}
      >
        {failure && (
          <g class="race-failure">
            <rect x={x(failure.at)} y={TOP} width={RIGHT - x(failure.at)} height={BOTTOM - TOP} />
            <path d={`M${x(failure.at)} ${TOP}V${BOTTOM}`} />
            <text x={x(failure.at) + 5} y={TOP + 13}>
              {words.fails(failure.node)}
            </text>
          </g>
        )}
        {PERCENTS.map((percent) => (
          <g key={percent}>
            <path class="race-grid" d={`M${LEFT} ${y(percent)}H${RIGHT}`} />
            <text x={LEFT - 5} y={y(percent) + 3.5} text-anchor="end">{`${percent}%`}</text>
          </g>
        ))}
        {MINUTES.map((minute) => (
          <text key={minute} x={x(minute * 60)} y={HEIGHT - 4} text-anchor={minute * 60 < duration ? 'middle' : 'end'}>
            {words.minutes(minute)}
          </text>
        ))}
        {lane.traces.map(({ node, [resource]: values }, index) => (
          <g key={node} data-line={index}>
            <path class="race-area" d={`${line(values)}V${BOTTOM}H${LEFT}z`} />
            <path class="race-line" d={line(values)} />
          </g>
        ))}
        {lane.losses.map((loss, index) => (
          <path
            key={index}
            class="race-mark"
            data-kind={loss.kind}
            d={MARKS[loss.kind]}
            transform={`translate(${x(loss.at)} ${y(usageAt(loss)) - (loss.kind === 'evicted' ? LIFT : 0)})`}
          />
        ))}
      </svg>
    </figure>
  );
}
