import type { JSX } from 'preact';
import { Chip, Icon, type IconName, Segmented, type Tone } from '../kit/index.ts';
import { type Answer, type Eviction, NODE } from './evictions.ts';
import type { Budget } from './inspect.ts';
import type { Words } from './strings.ts';

const MINIMUMS = [2, 3, 4];
/** The terminal can scale web to any size. */
const MAX_DRAWN = 12;

const SLOTS = {
  kept: { tone: 'accent', icon: 'pod' },
  spare: { tone: 'green', icon: 'check' },
  unhealthy: { tone: 'amber', icon: 'clock' },
} as const;

const ANSWERS: Record<Answer, { tone: Tone; icon: IconName }> = {
  unasked: { tone: 'neutral', icon: 'minus' },
  waiting: { tone: 'amber', icon: 'pause' },
  allowed: { tone: 'green', icon: 'check' },
  refused: { tone: 'red', icon: 'ban' },
  gone: { tone: 'neutral', icon: 'check' },
};

function Term({ value, label, tone }: { value: number; label: string; tone?: Tone }): JSX.Element {
  return (
    <span class="drain-term" data-tone={tone}>
      <b>{value}</b> <span>{label}</span>
    </span>
  );
}

/** The budget's subtraction, in figures and as one slot for each pod. */
export function BudgetPanel({ budget, words }: { budget?: Budget; words: Words['budget'] }): JSX.Element {
  if (!budget) return <p class="kit-panel kit-note">{words.missing}</p>;
  const { healthy, desired, allowed, pods } = budget;
  const options = MINIMUMS.map((minAvailable) => ({
    value: minAvailable,
    label: minAvailable,
    command: ['kubectl', 'patch', 'pdb', 'web', '-p', JSON.stringify({ spec: { minAvailable } })],
  }));
  return (
    <div class="kit-panel drain-budget">
      <div class="drain-head">
        <span class="kit-caption">{words.caption}</span>
        <code aria-hidden="true">minAvailable</code>
        <Segmented label="minAvailable" hideLabel value={budget.minAvailable} options={options} />
      </div>
      <p class="drain-sum">
        <Term value={healthy} label={words.healthy} /> <span>−</span> <Term value={desired} label={words.desired} />{' '}
        <span>{healthy - desired === allowed ? '=' : '→'}</span>{' '}
        <Term value={allowed} label={words.allowed} tone={allowed > 0 ? 'green' : 'red'} />
      </p>
      <ul class="drain-slots">
        {pods.slice(0, MAX_DRAWN).map(({ uid, isHealthy }, index) => {
          const slot = !isHealthy ? 'unhealthy' : index < healthy - allowed ? 'kept' : 'spare';
          return (
            <li key={uid} data-tone={SLOTS[slot].tone} data-slot={slot}>
              <Icon name={SLOTS[slot].icon} />
              {words.slot[slot]}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function EvictionPanel(props: { evictions: readonly Eviction[]; words: Words['evictions'] }): JSX.Element {
  const { evictions, words } = props;
  return (
    <div class="kit-panel drain-evictions">
      <div class="drain-head kit-caption">{words.caption(NODE)}</div>
      <ul>
        {evictions.slice(0, MAX_DRAWN).map(({ pod, answer }) => (
          <li key={pod.uid} data-answer={answer}>
            <code>{pod.name.replace(`-${pod.labels['pod-template-hash']}-`, '-…-')}</code>{' '}
            <Chip {...ANSWERS[answer]}>{words[answer]}</Chip>
          </li>
        ))}
      </ul>
    </div>
  );
}
