import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  Button,
  Chip,
  Frame,
  type Opening,
  type PodBars,
  type PodView,
  Segmented,
  TaintChip,
  Toggle,
  translate,
  UsageBars,
  useCluster,
} from '../kit/index.ts';
import { Chart } from './Chart.tsx';
import { Ranking } from './Ranking.tsx';
import { summarise } from './status.ts';
import { CULPRIT, NODE, remake, rounded, type Setting, type Story, TONES } from './story.ts';
import { strings } from './strings.ts';

const RESOURCES = ['memory', 'cpu'] as const;
const SPEED = 10;

export function Pressure({ opening }: { opening: Opening<Story> }): JSX.Element {
  const cluster = useCluster(opening);
  const words = translate(strings, cluster.lang);
  const [guess, setGuess] = useState<string>();
  const { view, data: story, elapsed } = cluster;
  const { setting, happenings, facts } = story;
  const { resource } = setting;
  const node = view.nodes.find(({ name }) => name === NODE);
  const pods = view.pods.filter(({ uid }) => facts[uid]).sort((a, b) => a.name.localeCompare(b.name));
  const past = happenings.filter(({ at }) => at <= elapsed);
  const eviction = past.findLast((each) => each.kind === 'evicted');
  const next = happenings.find(({ at }) => at > elapsed)?.at ?? story.end;

  /** Each experiment starts from the beginning, with every neighbour alive. */
  const change = async (changes: Partial<Setting>): Promise<void> => {
    setGuess(undefined);
    await cluster.seek(0);
    await cluster.run(remake({ ...setting, ...changes }));
  };

  const bars = ({ uid, name, status, restarts, isThrottled, requests, limits, usage }: PodView): PodBars => {
    const { qosClass, isEnded, isEvicted } = facts[uid] ?? {};
    const state = isEvicted ? 'Evicted' : status;
    return {
      name,
      request: requests[resource],
      limit: limits[resource],
      usage: rounded(resource, usage[resource]),
      tone: TONES.get(name) ?? 'neutral',
      isEnded,
      extra: (
        <>
          {state === 'Running' ? <Chip>{qosClass}</Chip> : <Chip tone="red">{state}</Chip>}{' '}
          {restarts > 0 && <Chip tone="amber">{words.restarts(restarts)}</Chip>}{' '}
          {isThrottled && <Chip tone="amber">{words.throttled}</Chip>}
        </>
      ),
    };
  };

  const controls = (
    <>
      <Segmented
        label={words.fault(CULPRIT)}
        hideLabel
        value={resource}
        options={RESOURCES.map((value) => ({ value, label: words.faults[value] }))}
        onChange={(value) => change({ resource: value })}
      />
      <Toggle checked={setting.hasLimit} onChange={(hasLimit) => change({ hasLimit })}>
        {words.limit}
      </Toggle>
      <Toggle checked={setting.hasPriority} onChange={(hasPriority) => change({ hasPriority })}>
        {words.priority}
      </Toggle>
      <Button variant="primary" icon="step" disabled={next <= elapsed} onClick={() => cluster.seek(next)}>
        {words.next}
      </Button>
    </>
  );

  return (
    <Frame
      cluster={cluster}
      class="pressure"
      title={words.title}
      clock={SPEED}
      controls={controls}
      status={summarise(cluster, past, guess, words.status)}
      onReset={() => setGuess(undefined)}
    >
      <div class="pressure-top">
        <Chart story={story} past={past} elapsed={elapsed} words={words.chart} />
        <Ranking
          ranking={eviction?.ranking ?? story.ranking}
          evictedAt={eviction?.at}
          guess={guess}
          onGuess={setGuess}
          words={words.ranking}
        />
      </div>
      {node && (
        <UsageBars
          node={NODE}
          resource={resource}
          allocatable={node.allocatable[resource]}
          usage={rounded(resource, node.usage[resource])}
          pods={pods.map(bars)}
          totals={['usage']}
          rows={TONES.size}
        >
          <p class="kit-chips pressure-taints">
            {node.hasMemoryPressure && (
              <Chip tone="red" icon="alert">
                MemoryPressure
              </Chip>
            )}
            {node.taints.map((taint) => (
              <TaintChip key={`${taint.key}:${taint.effect}`} taint={taint} />
            ))}
            {!node.hasMemoryPressure && node.taints.length === 0 && <Chip icon="check">{words.noTaint}</Chip>}
          </p>
        </UsageBars>
      )}
    </Frame>
  );
}
