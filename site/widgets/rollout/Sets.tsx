import type { JSX } from 'preact';
import { PodTile, type PodView, useFlip } from '../kit/index.ts';
import type { SetView } from './inspect.ts';
import { cannotStart, letterOf, toneOf } from './steps.ts';
import type { Words } from './strings.ts';

const CARDS = 3;
const MAX_PODS = 12;

interface CardProps {
  set: SetView;
  pods: readonly PodView[];
  words: Words['set'];
}

function Card({ set, pods, words }: CardProps): JSX.Element {
  const selector = Object.entries(set.nodeSelector).map(([key, value]) => `${key}=${value}`);
  return (
    <div class="rollout-set" data-set={letterOf(set)} data-tone={toneOf(set)} data-current={set.isCurrent || undefined}>
      <p class="rollout-set-name">
        <b>{letterOf(set)}</b>
        <span class="rollout-kind">{words.kind}</span>
        <span class="rollout-age">{set.isCurrent ? words.current : words.old}</span>
      </p>
      <p class="rollout-template">
        <span>{set.image}</span>
        <span>{selector.join(', ') || words.anyNode}</span>
      </p>
      <p class="rollout-counts">
        <span>{words.revision(set.revision)}</span>
        <span>{words.ready(set.ready, set.wanted)}</span>
      </p>
      <div class="rollout-pods">
        {pods.slice(0, MAX_PODS).map((pod) => {
          const name = [pod.name.slice(-5), pod.node].filter(Boolean).join(' ');
          return <PodTile key={pod.uid} pod={{ ...pod, name }} tone={cannotStart(pod) ? 'red' : toneOf(set)} />;
        })}
        {pods.length > MAX_PODS && <span class="kit-note">{words.more(pods.length - MAX_PODS)}</span>}
      </div>
    </div>
  );
}

/** The ReplicaSets that have pods, and as many of the latest others as there is room for. */
export function Sets({ sets, pods, words }: Omit<CardProps, 'set'> & { sets: readonly SetView[] }): JSX.Element {
  const ref = useFlip<HTMLDivElement>();
  const podsOf = ({ name }: SetView): PodView[] => pods.filter(({ owner }) => owner?.name === name);
  const busy = sets.filter((set) => set.isCurrent || podsOf(set).length > 0);
  const idle = sets.filter((set) => !busy.includes(set)).sort((a, b) => b.revision - a.revision);
  const shown = [...busy, ...idle].slice(0, Math.max(CARDS, busy.length)).sort((a, b) => a.index - b.index);
  return (
    <div class="rollout-sets" ref={ref}>
      {shown.map((set) => (
        <Card key={set.name} set={set} pods={podsOf(set)} words={words} />
      ))}
      {Array.from({ length: CARDS - shown.length }, (_, index) => (
        <p key={index} class="rollout-vacant">
          {index === 0 && words.vacant}
        </p>
      ))}
    </div>
  );
}
