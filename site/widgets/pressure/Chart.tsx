import type { JSX } from 'preact';
import { formatAmount, formatElapsed, Icon, Scrubber } from '../kit/index.ts';
import { CULPRIT, type Happening, rounded, type Sample, type Story } from './story.ts';
import type { Words } from './strings.ts';

/** The plot is this much taller than its highest figure, which leaves room for the marks. */
const HEADROOM = 1.25;

interface ChartProps {
  story: Story;
  past: readonly Happening[];
  elapsed: number;
  words: Words['chart'];
}

/** The culprit's usage against what it can have. The future is hidden, because the reader is to predict it. */
export function Chart({ story: { end, samples, setting }, past, elapsed, words }: ChartProps): JSX.Element {
  const { resource, hasLimit } = setting;
  // A node that has been deleted has no capacity to stay under.
  const drawn = samples.filter(({ ceiling }) => Number.isFinite(ceiling[resource]));
  const top = HEADROOM * Math.max(1, ...drawn.flatMap(({ usage, ceiling }) => [usage[resource], ceiling[resource]]));
  const point = (at: number, amount: number): string =>
    `${((100 * at) / end).toFixed(2)},${(100 - (100 * amount) / top).toFixed(1)}`;
  const line = (points: readonly Sample[], figure: 'usage' | 'ceiling'): string =>
    [...new Set(points.map((each) => point(each.at, each[figure][resource])))].join(' ');
  const sofar = drawn.filter(({ at }) => at <= elapsed);
  const ceiling = sofar.at(-1)?.ceiling[resource] ?? 0;
  const marks = past.filter(({ kind }) => kind === 'killed' || kind === 'evicted');
  return (
    <div class="kit-panel pressure-chart" data-tone="accent" style={{ '--now': Math.min(1, elapsed / end) }}>
      <p>
        <b>{words.title[resource](CULPRIT)}</b>
        <span>
          <i /> {hasLimit ? words.limit : words.room[resource]}: {formatAmount(resource, rounded(resource, ceiling))}
        </span>
      </p>
      <div class="pressure-plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" class="pressure-usage" aria-hidden="true">
          <polygon points={`0,100 ${line(drawn, 'usage')} 100,100`} />
        </svg>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={`${line(sofar, 'ceiling')} ${point(end, ceiling)}`} />
        </svg>
        {marks.map(({ at, kind }) => (
          <span key={`${at} ${kind}`} data-tone="red" style={{ '--at': at / end }}>
            <Icon name={kind === 'killed' ? 'cross' : 'alert'} />
          </span>
        ))}
      </div>
      <Scrubber max={end} />
      <p class="pressure-axis" aria-hidden="true">
        {[0, 1, 2, 3].map((third) => (
          <span key={third}>{formatElapsed((third * end) / 3)}</span>
        ))}
      </p>
    </div>
  );
}
