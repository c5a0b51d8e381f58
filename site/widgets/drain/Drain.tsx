import type { JSX } from 'preact';
import {
  addNode,
  Button,
  Frame,
  type Look,
  type Opening,
  Picture,
  type PodView,
  Toggle,
  translate,
  useCluster,
} from '../kit/index.ts';
import { evictionsOf, isWeb, NODE } from './evictions.ts';
import type { Budget } from './inspect.ts';
import { BudgetPanel, EvictionPanel } from './panels.tsx';
import { summarise } from './status.ts';
import { strings } from './strings.ts';

const SPARE_NODE = 'node03';
/** Longer than web's readiness delay. */
const WAIT = 30;
/** kubectl retries after 5 s, so with this timeout it asks once for each pod. */
const DRAIN = `kubectl drain ${NODE} --ignore-daemonsets --timeout=5s`;
/** The sleeps let the control plane notice. */
const CUT = [`docker network disconnect kind ${NODE}`, 'sleep 60'];
const MEND = [`docker network connect kind ${NODE}`, `sleep ${WAIT}`];

export function Drain({ opening }: { opening: Opening<Budget | undefined> }): JSX.Element {
  const cluster = useCluster(opening);
  const words = translate(strings, cluster.lang);
  const { view, data: budget } = cluster;
  const node = view.nodes.find(({ name }) => name === NODE);
  const isCut = node?.machine?.isConnected === false;
  const evictions = evictionsOf(view, opening.state.view, cluster.last);

  function podLook(pod: PodView): Look {
    if (!isWeb(pod)) return { tone: 'neutral' };
    return { tone: pod.isReady ? 'accent' : 'amber' };
  }
  // STATUS says Running whether or not a pod is Ready, and the budget counts only the Ready ones.
  const pods = view.pods.map((pod) =>
    pod.status === 'Running' && !pod.isReady ? { ...pod, status: words.notReady } : pod,
  );

  const controls = (
    <>
      <Toggle
        checked={node?.isCordoned ?? false}
        on={`kubectl cordon ${NODE}`}
        off={`kubectl uncordon ${NODE}`}
        label={words.cordonNode(NODE)}
      >
        {words.cordon}
      </Toggle>
      <Button variant="primary" icon="arrow" command={DRAIN}>
        {words.drain(NODE)}
      </Button>
      <Button icon="clock" onClick={() => cluster.advance(WAIT)}>
        {words.wait(WAIT)}
      </Button>
      <Button icon="plus" command={addNode(SPARE_NODE)} disabled={view.nodes.some(({ name }) => name === SPARE_NODE)}>
        {words.add(SPARE_NODE)}
      </Button>
      <Button icon="alert" commands={isCut ? MEND : CUT}>
        {isCut ? words.mend(NODE) : words.cut(NODE)}
      </Button>
    </>
  );

  return (
    <Frame
      cluster={cluster}
      title={words.title}
      controls={controls}
      status={summarise({ view, budget, evictions }, words.status)}
      class="drain"
    >
      <div class="drain-panels">
        <BudgetPanel budget={budget} words={words.budget} />
        <EvictionPanel evictions={evictions} words={words.evictions} />
      </div>
      <Picture view={{ ...view, pods }} requests showNode={(each) => !each.isControlPlane} podLook={podLook} />
    </Frame>
  );
}
