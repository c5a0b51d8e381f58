import type { JSX } from 'preact';
import { formatTime, SECOND } from '#engine/api/time.ts';
import {
  Button,
  type Command,
  Frame,
  formatElapsed,
  type Look,
  type Opening,
  Picture,
  type PodView,
  Segmented,
  Toggle,
  translate,
  useCluster,
} from '../kit/index.ts';
import { APP, type History, milestonesOf, type States, statesAt, WORKER } from './history.ts';
import { Lanes } from './Lanes.tsx';
import { strings, type Words } from './strings.ts';

const FOREVER = Number.POSITIVE_INFINITY;
const TOLERATIONS = [0, 60, 300, FOREVER];

/** `tolerationSeconds` is one of the few fields that a running pod lets you change. */
function tolerateFor(seconds: number, pod: string, index: number): Command {
  const path = `/spec/tolerations/${index}/tolerationSeconds`;
  const edit = seconds === FOREVER ? { op: 'remove', path } : { op: 'add', path, value: seconds };
  return ['kubectl', 'patch', 'pod', pod, '--type=json', '-p', JSON.stringify([edit])];
}

function situation({ heartbeat, node, taints, pod, replacement }: States, isForever: boolean): keyof Words['status'] {
  if (node === 'deleted' || pod === 'deleted') return 'other';
  if (pod === 'gone') return replacement === 'ready' ? 'gone' : 'other';
  if (heartbeat === 'beating') {
    if (pod === 'evicted') return 'stopping';
    return taints === 'none' && pod === 'ready' ? 'healthy' : 'back';
  }
  if (pod === 'evicted') return replacement === 'ready' ? 'replaced' : 'evicted';
  if (node === 'ready') return 'silent';
  if (taints !== 'both') return 'notReady';
  return isForever ? 'forever' : 'tainted';
}

export function NodeFailure({ opening }: { opening: Opening<History> }): JSX.Element {
  const cluster = useCluster(opening, { wait: 0 });
  const words = translate(strings, cluster.lang);
  const { view, elapsed, data: history } = cluster;
  const { pod: old } = history;
  const toleration = old?.toleration && (old.toleration.seconds ?? FOREVER);
  const now = statesAt(history, elapsed);
  const milestones = milestonesOf(history);
  const next = milestones.find(({ at }) => at > elapsed);
  const eviction = milestones.find(({ at, name }) => name === 'evicted' && at > elapsed);
  const machine = view.nodes.find(({ name }) => name === WORKER)?.machine;
  const replacement = view.pods.findLast(({ name, labels }) => labels.app === APP && name !== old?.name);
  const hasRecovered = milestones.some(({ at, name }) => name === 'untainted' && at <= elapsed);
  const key = situation(now, toleration === FOREVER);

  async function goTo(seconds: number): Promise<void> {
    await cluster.setSpeed(0);
    await cluster.seek(seconds);
  }

  // A countdown that has begun keeps its length, so the change is made at the opening.
  async function tune(seconds: number): Promise<void> {
    if (!old?.toleration) return;
    await goTo(0);
    await cluster.run(tolerateFor(seconds, old.name, old.toleration.index));
  }

  function podLook({ name }: PodView): Look {
    if (name !== old?.name) return { tone: 'purple' };
    if (now.pod === 'evicted' && history.isContainerRunning) return { tone: 'blue', extra: words.stillRunning };
    const isCounting = eviction && now.taints === 'both';
    return { tone: 'blue', extra: isCounting && words.countdown(formatElapsed(Math.ceil(eviction.at - elapsed))) };
  }

  const controls = (
    <>
      <Toggle
        checked={machine?.isConnected === false}
        on={`docker network disconnect kind ${WORKER}`}
        off={`docker network connect kind ${WORKER}`}
        disabled={!machine}
      >
        {words.unplug}
      </Toggle>
      <Button variant="primary" icon="step" disabled={!next} onClick={() => next && goTo(next.at)}>
        {words.next}
      </Button>
      <Segmented
        label={words.toleration}
        value={toleration}
        options={TOLERATIONS.map((value) => ({
          value,
          label: value === FOREVER ? words.forever : words.seconds(value),
          disabled: toleration === undefined,
        }))}
        onChange={tune}
      />
    </>
  );

  return (
    <Frame cluster={cluster} title={words.title} controls={controls} clock={10} class="failure">
      <Lanes history={history} elapsed={elapsed} words={words} />
      <p class="failure-story" aria-live="polite">
        {words.status[key === 'healthy' && hasRecovered ? 'recovered' : key]}
      </p>
      {milestones.length === 0 && <p class="failure-no-milestones kit-note">{words.noEvents}</p>}
      {milestones.length > 0 && (
        <ol class="failure-milestones" aria-label={words.events}>
          {milestones.map(({ at, name }) => (
            <li key={`${at} ${name}`}>
              <button type="button" data-passed={at <= elapsed || undefined} onClick={() => goTo(at)}>
                <b>{formatElapsed(at)}</b> <time>{formatTime(history.start + at * SECOND).slice(11, 19)}</time>{' '}
                <span>{words.milestones[name]}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <Picture
        view={view}
        showNode={({ isControlPlane }) => !isControlPlane}
        labels={[]}
        tray="auto"
        podLook={podLook}
        explain={now.heartbeat === 'silent' ? replacement?.name : undefined}
      />
    </Frame>
  );
}
