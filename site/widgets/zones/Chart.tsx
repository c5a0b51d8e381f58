import type { JSX } from 'preact';
import { Button, Icon, type IconName, type NodeView, type PodView, type Tone, useFlip } from '../kit/index.ts';
import type { Words } from './strings.ts';
import type { Answer, Tally, Zone } from './tally.ts';

/** The height of a stack, in pods. */
export const ROWS = 5;
/** Long enough for the node controller to notice, and for the default 300 s toleration to run out. */
const OUTAGE = 'sleep 400';
const RECOVERY = 'sleep 30';

const LOOKS: Record<Answer, { tone: Tone; icon: IconName }> = {
  best: { tone: 'green', icon: 'arrow' },
  open: { tone: 'neutral', icon: 'check' },
  skewed: { tone: 'amber', icon: 'cross' },
  taken: { tone: 'amber', icon: 'cross' },
  tainted: { tone: 'red', icon: 'ban' },
  refused: { tone: 'red', icon: 'cross' },
  unknown: { tone: 'neutral', icon: 'minus' },
};

function Block({ pod }: { pod: PodView }): JSX.Element {
  const state = pod.isTerminating ? 'leaving' : pod.isReady ? 'ready' : 'waiting';
  return (
    <li class="zones-pod" data-pod={pod.name} data-state={state} data-flip={pod.uid} title={pod.name}>
      <Icon name="pod" />
      <b>{pod.name.replace(/-.*-/, '-…')}</b>
      <span>{pod.status === 'Running' ? pod.node : pod.status}</span>
    </li>
  );
}

function Blocks({ pods, words }: { pods: readonly PodView[]; words: Words }): JSX.Element {
  const drawn = pods.length > ROWS ? pods.slice(0, ROWS - 1) : pods;
  return (
    <>
      {drawn.map((pod) => (
        <Block key={pod.uid} pod={pod} />
      ))}
      {drawn !== pods && <li class="kit-note">{words.hidden(pods.length - drawn.length)}</li>}
    </>
  );
}

function NodeLine({ node, words }: { node: NodeView; words: Words }): JSX.Element {
  const load = node.allocatable.cpu > 0 ? node.requested.cpu / node.allocatable.cpu : 0;
  return (
    <li class="kit-meter" style={{ '--at': load }} title={words.requested(Math.round(load * 100))}>
      <span>{node.name}</span> <span>{node.isReady ? load > 0.5 && words.busy : words.down}</span>
    </li>
  );
}

function Column({ zone, words }: { zone: Zone; words: Words }): JSX.Element {
  const { name, nodes, isLost, answer } = zone;
  const switches = nodes
    .filter(({ machine }) => machine?.isConnected === !isLost)
    .map((node) => `docker network ${isLost ? 'connect' : 'disconnect'} kind ${node.name}`);
  return (
    <div class="zones-zone" data-zone={name} data-lost={isLost || undefined}>
      <div class="zones-base">
        <p class="zones-name">
          {words.zone(name)} {zone.isCounted ? <b>{zone.count}</b> : <small>{words.notCounted}</small>}
        </p>
        <ul class="zones-nodes">
          {nodes.map((node) => (
            <NodeLine key={node.name} node={node} words={words} />
          ))}
        </ul>
        <p class="zones-answer" data-tone={LOOKS[answer].tone}>
          <small>{words.next}</small>{' '}
          <b>
            <Icon name={LOOKS[answer].icon} />
            {words.answers[answer]}
          </b>
        </p>
        <Button commands={[...switches, isLost ? RECOVERY : OUTAGE]}>
          {isLost ? words.restore(name) : words.lose(name)}
        </Button>
      </div>
      <ul class="zones-stack">
        <Blocks pods={zone.pods} words={words} />
      </ul>
    </div>
  );
}

/** A bar chart made of pods. The band across it runs from the emptiest zone to the fullest. */
export function Chart({ tally, replicas, words }: { tally: Tally; replicas: number; words: Words }): JSX.Element {
  const ref = useFlip<HTMLDivElement>();
  const { zones, pending, ready, range } = tally;
  const { low = 0, high = 0 } = range ?? {};
  const style = { '--rows': ROWS, '--low': Math.min(low, ROWS), '--high': Math.min(high, ROWS) };
  return (
    <div class="zones-chart" ref={ref} style={style}>
      <div class="zones-figures">
        <p data-tone={ready < replicas ? 'red' : 'green'}>
          <Icon name={ready < replicas ? 'alert' : 'check'} />
          {words.ready} <b>{words.readyOf(ready, replicas)}</b>
        </p>
        <p class="zones-skew" data-tone="purple">
          {words.skew} <b>{range ? `${high} − ${low} = ${high - low}` : words.noSkew}</b>
        </p>
      </div>
      <div class="zones-columns">
        {zones.map((zone) => (
          <Column key={zone.name} zone={zone} words={words} />
        ))}
      </div>
      <div class="kit-tray">
        <span class="kit-caption">
          <Icon name="clock" />
          {words.pending}
        </span>
        <ul class="zones-waiting">
          {pending.length > 0 ? <Blocks pods={pending} words={words} /> : <li class="kit-note">{words.nonePending}</li>}
        </ul>
      </div>
    </div>
  );
}
