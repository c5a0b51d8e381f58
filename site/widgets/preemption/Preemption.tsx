import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Chip, Frame, Icon, type Opening, Segmented, translate, useCluster } from '../kit/index.ts';
import { Comparison } from './Comparison.tsx';
import type { Board } from './inspect.ts';
import { type Play, playOf } from './play.ts';
import { createCommand, ROUNDS } from './rounds.ts';
import { Skyline } from './Skyline.tsx';
import { summarise } from './status.ts';
import { strings, type Words } from './strings.ts';

/** A round has a cluster of its own, which it keeps while the reader plays another. */
function useRound(opening: Opening<Board>) {
  const cluster = useCluster(opening);
  const [picked, setPicked] = useState<readonly string[]>([]);
  return {
    cluster,
    play: playOf(cluster.view, cluster.data, opening.state.data, picked),
    toggle: (key: string) => setPicked(picked.includes(key) ? picked.filter((each) => each !== key) : [...picked, key]),
    clear: () => setPicked([]),
  };
}

function Newcomer({ play: { newcomer, isCreated }, words }: { play: Play; words: Words }): JSX.Element {
  const place = newcomer?.node ? words.runsOn(newcomer.node) : isCreated ? words.pending : words.newcomer;
  return (
    <div class="kit-tray preemption-newcomer">
      <span class="kit-caption">{place}</span>
      {newcomer && (
        <>
          <b>
            <Icon name="pod" /> {newcomer.name}
          </b>
          <div class="kit-chips">
            <Chip tone="accent">{words.priority(newcomer.priority)}</Chip>
            <Chip tone="accent">{words.cpus(newcomer.cpu)}</Chip>
            {!newcomer.mayPreempt && <Chip tone="amber">preemptionPolicy: Never</Chip>}
          </div>
        </>
      )}
    </div>
  );
}

function RoundLabel({ number, isRight, words }: { number: number; isRight?: boolean; words: Words }): JSX.Element {
  return (
    <span class="preemption-round">
      {number}
      {isRight !== undefined && (
        <span data-tone={isRight ? 'green' : 'red'}>
          <Icon name={isRight ? 'check' : 'cross'} />
          <span class="sr-only"> {words.roundResult(isRight)}</span>
        </span>
      )}
    </span>
  );
}

export function Preemption({ openings }: { openings: readonly Opening<Board>[] }): JSX.Element {
  // The list is fixed at build time, so the hooks run in the same order on every render.
  const rounds = openings.map(useRound);
  const [index, setIndex] = useState(0);
  const { cluster, play, toggle, clear } = rounds[index] as (typeof rounds)[number];
  const { pod } = ROUNDS[index] as (typeof ROUNDS)[number];
  const words = translate(strings, cluster.lang);
  const nodes = cluster.view.nodes.filter(({ isControlPlane }) => !isControlPlane);
  const next = (index + 1) % rounds.length;

  const options = rounds.map(({ play: { isRight } }, value) => ({
    value,
    label: <RoundLabel number={value + 1} isRight={isRight} words={words} />,
  }));
  // One button serves both steps, so that it keeps the focus.
  const step = play.isCreated
    ? ({ icon: 'arrow', onClick: () => setIndex(next), children: next > 0 ? words.next : words.first } as const)
    : ({ icon: 'plus', command: createCommand(pod), children: words.create(pod) } as const);

  return (
    <Frame
      cluster={cluster}
      class="preemption"
      title={words.title}
      controls={<Segmented label={words.round} value={index} options={options} onChange={setIndex} />}
      status={summarise(play, words.status)}
      onReset={clear}
    >
      <Newcomer play={play} words={words} />
      <div class="preemption-nodes">
        {nodes.map((node) => (
          <Skyline key={`${index}/${node.name}`} node={node} play={play} words={words} onPick={toggle} />
        ))}
      </div>
      <div class="kit-row preemption-step">
        <p class="kit-note">{words.legend}</p>
        <Button variant="primary" {...step} />
      </div>
      <Comparison nodes={nodes.map(({ name }) => name)} decision={play.decision} words={words.table} />
    </Frame>
  );
}
