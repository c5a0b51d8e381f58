import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Frame, type Opening, translate, useCluster, useCommand } from '../kit/index.ts';
import { Board } from './Board.tsx';
import { createPod, switchScheduler, WAIT_FOR_KUBELET } from './commands.ts';
import { narrate } from './narrate.ts';
import { type Step, stepsTaken } from './steps.ts';
import { strings } from './strings.ts';
import { Track } from './Track.tsx';

/**
 * What the reader looks at. The engine schedules a pod in one instant, so the earlier steps are a replay of its
 * Decision. A cursor lapses when the newest pod changes, which lets the terminal and undo move the picture.
 */
interface Cursor {
  readonly pod: string;
  readonly newest?: string;
  /** Without it, the step that the pod is really at. */
  readonly step?: Step;
}

const queued = (pod: string): Cursor => ({ pod, newest: pod, step: 'queue' });
const OPENING = queued('web');
const SIZES = [
  { prefix: 'web', cpus: 1 },
  { prefix: 'huge', cpus: 6 },
];

/** The kit's Toggle runs one command, and this one must also wait for the kubelet. */
function SchedulerSwitch({ isOn, label }: { isOn: boolean; label: string }): JSX.Element {
  const handlers = useCommand({ commands: switchScheduler(!isOn) });
  return (
    <button class="kit-button kit-toggle" role="switch" aria-checked={isOn} {...handlers}>
      <span class="kit-switch" />
      <span>{label}</span>
    </button>
  );
}

export function Cycle({ opening }: { opening: Opening }): JSX.Element {
  const cluster = useCluster(opening, { wait: 0 });
  const words = translate(strings, cluster.lang);
  const [cursor, setCursor] = useState(OPENING);
  const { view } = cluster;
  const isSchedulerOn = view.running['kube-scheduler'];
  const pods = view.pods.filter(({ namespace }) => namespace === 'default');
  const newest = pods.at(-1);
  const followed = cursor.newest === newest?.name ? pods.find(({ name }) => name === cursor.pod) : undefined;
  const pod = followed ?? newest;
  const taken = pod ? stepsTaken(pod) : [];
  const step = taken.find((each) => followed && each === cursor.step) ?? taken.at(-1) ?? 'queue';
  const next = taken[taken.indexOf(step) + 1];
  const awaitsKubelet = step === 'bind' && !next;

  const show = (name: string, to?: Step): void => setCursor({ pod: name, newest: newest?.name, step: to });
  const freeName = (prefix: string): string => {
    let number = 2;
    if (!pods.some(({ name }) => name === prefix)) return prefix;
    while (pods.some(({ name }) => name === `${prefix}-${number}`)) number++;
    return `${prefix}-${number}`;
  };

  const controls = (
    <>
      <Button
        variant="primary"
        icon="step"
        disabled={!next && !awaitsKubelet}
        command={awaitsKubelet ? WAIT_FOR_KUBELET : undefined}
        onClick={() => pod && show(pod.name, next)}
      >
        {words.next}
      </Button>
      <SchedulerSwitch isOn={isSchedulerOn} label={words.scheduler} />
      {SIZES.map(({ prefix, cpus }) => {
        const name = freeName(prefix);
        return (
          <Button key={prefix} icon="plus" command={createPod(name, cpus)} onClick={() => setCursor(queued(name))}>
            {words.add(cpus)}
          </Button>
        );
      })}
    </>
  );

  return (
    <Frame
      cluster={cluster}
      class="cycle"
      title={words.title}
      controls={controls}
      status={pod ? narrate(view, pod, step, words) : words.status.empty}
      onReset={() => setCursor(OPENING)}
    >
      {pod && <Track {...{ pod, step, isSchedulerOn, words }} onStep={(to) => show(pod.name, to)} />}
      <Board {...{ view, pods, pod, step, words }} onFollow={({ name }) => show(name)} />
    </Frame>
  );
}
