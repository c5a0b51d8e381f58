import type { JSX } from 'preact';
import { formatElapsed, Scrubber, type Tone } from '../kit/index.ts';
import { type History, LANES, type Lane, milestonesOf, type States, spansOf, statesAt } from './history.ts';
import type { Words } from './strings.ts';

const TONES: { [L in Lane]: Record<States[L], Tone> } = {
  heartbeat: { beating: 'green', silent: 'red' },
  node: { ready: 'green', notReady: 'red', deleted: 'neutral' },
  taints: { none: 'neutral', noSchedule: 'amber', noExecute: 'red', both: 'red' },
  pod: { ready: 'blue', notReady: 'amber', evicted: 'red', deleted: 'red', gone: 'neutral' },
  endpoints: { old: 'blue', none: 'red', new: 'purple', both: 'green' },
  replacement: { none: 'neutral', pending: 'amber', starting: 'amber', ready: 'purple' },
};
const AXIS_TICKS = [0, 0.25, 0.5, 0.75, 1];

interface LanesProps {
  history: History;
  elapsed: number;
  words: Words;
}

function Row<L extends Lane>({ lane, history, elapsed, words }: LanesProps & { lane: L }): JSX.Element {
  const { end, beats } = history;
  const { name, states } = words.lanes[lane];
  const now = statesAt(history, elapsed)[lane];
  return (
    <li class="failure-lane" aria-label={name}>
      <p>
        <span>{name}</span> <b data-tone={TONES[lane][now]}>{states[now]}</b>
      </p>
      <div class="failure-track" aria-hidden="true">
        {spansOf(history, lane).map(({ from, to, state }) => (
          <span
            key={from}
            data-tone={TONES[lane][state]}
            title={`${formatElapsed(from)} ${states[state]}`}
            style={{ left: `${(100 * from) / end}%`, width: `${(100 * (to - from)) / end}%` }}
          >
            {state !== 'beating' && <i>{states[state]}</i>}
          </span>
        ))}
        {lane === 'heartbeat' && (
          <svg viewBox={`0 0 ${end} 4`} preserveAspectRatio="none" aria-hidden="true">
            <path d={beats.map((at) => `M${at} 1v2`).join('')} />
          </svg>
        )}
      </div>
    </li>
  );
}

/** The lanes over one axis, with the scrubber as their playhead. */
export function Lanes(props: LanesProps): JSX.Element {
  const { history, elapsed, words } = props;
  const marks = milestonesOf(history).map(({ at, name }) => ({ at, label: words.milestones[name] }));
  return (
    <div class="failure-lanes" style={{ '--now': Math.min(1, elapsed / history.end) }}>
      <ul>
        {LANES.map((lane) => (
          <Row key={lane} lane={lane} {...props} />
        ))}
      </ul>
      <div class="failure-axis">
        <Scrubber max={history.end} marks={marks} />
        <p aria-hidden="true">
          {AXIS_TICKS.map((share) => (
            <span key={share}>{formatElapsed(share * history.end)}</span>
          ))}
        </p>
      </div>
    </div>
  );
}
