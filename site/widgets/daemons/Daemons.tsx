import type { JSX } from 'preact';
import { CONTROL_PLANE_ROLE } from '#engine/api/well-known.ts';
import {
  addNode,
  Button,
  Chip,
  type Command,
  Frame,
  type NodeView,
  type Opening,
  Picture,
  type PodView,
  Segmented,
  Toggle,
  translate,
  useCluster,
} from '../kit/index.ts';
import type { Fleet } from './inspect.ts';
import { strings } from './strings.ts';

type Words = (typeof strings)['en'];

const SPARE_NODES = ['node03', 'node04', 'node05'];
const TAINT = 'team';

const isAgent = (pod: PodView): boolean => pod.owner?.kind === 'DaemonSet' && pod.owner.name === 'agent';

function setTolerations(tolerations: object[] | null): Command {
  return [
    'kubectl',
    'patch',
    'daemonset',
    'agent',
    '-p',
    JSON.stringify({ spec: { template: { spec: { tolerations } } } }),
  ];
}

function NodeControls({ node: { name, taints, isCordoned }, words }: { node: NodeView; words: Words }): JSX.Element {
  const effect = taints.find(({ key }) => key === TAINT)?.effect;
  const remove = effect ? [`kubectl taint node ${name} ${TAINT}-`] : [];
  const options = ['NoSchedule', 'NoExecute'].map((value) => ({
    value,
    label: value,
    commands: [...remove, `kubectl taint node ${name} ${TAINT}=data:${value}`],
  }));
  return (
    <>
      <Toggle
        checked={isCordoned}
        on={`kubectl cordon ${name}`}
        off={`kubectl uncordon ${name}`}
        label={words.cordonNode(name)}
      >
        {words.cordon}
      </Toggle>
      <Segmented
        label={words.taint(name)}
        value={effect ?? ''}
        options={[{ value: '', label: words.noTaint, commands: remove }, ...options]}
      />
    </>
  );
}

export function Daemons({ opening }: { opening: Opening<Fleet> }): JSX.Element {
  // A changed template rolls out one node at a time.
  const cluster = useCluster(opening, { wait: 20 });
  const words = translate(strings, cluster.lang);
  const { view, data: fleet } = cluster;
  const agents = view.pods.filter((pod) => isAgent(pod) && !pod.isTerminating);
  const spare = SPARE_NODES.find((name) => !view.nodes.some((node) => node.name === name));
  const isEligible = ({ name }: NodeView): boolean => fleet.nodes[name]?.shouldRun ?? false;
  const isLeftOver = (node: NodeView): boolean => !isEligible(node) && agents.some((pod) => pod.node === node.name);
  const leftOver = view.nodes.find(isLeftOver);

  function verdict(node: NodeView): JSX.Element {
    if (isEligible(node))
      return (
        <Chip tone="green" icon="check">
          {node.isCordoned ? words.wantedThoughCordoned : words.wanted}
        </Chip>
      );
    return isLeftOver(node) ? (
      <Chip tone="amber" icon="alert">
        {words.kept}
      </Chip>
    ) : (
      <Chip tone="red" icon="cross">
        {words.barred}
      </Chip>
    );
  }

  function status(): string {
    if (!fleet.exists) return words.gone;
    return leftOver
      ? words.leftOver(leftOver.name)
      : words.count(agents.length, view.nodes.filter(isEligible).length, view.nodes.length);
  }

  const controls = (
    <>
      <Button variant="primary" icon="plus" command={spare && addNode(spare)} disabled={!spare}>
        {words.addNode}
      </Button>
      <Button icon="cross" command="kubectl delete pods -l app=agent" disabled={agents.length === 0}>
        {words.deletePods}
      </Button>
      <Toggle
        checked={fleet.toleratesControlPlane}
        on={setTolerations([{ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' }])}
        off={setTolerations(null)}
        disabled={!fleet.exists}
      >
        {words.tolerate}
      </Toggle>
    </>
  );

  return (
    <Frame cluster={cluster} title={words.title} controls={controls} status={status()} class="daemons">
      <Picture
        view={view}
        tray="auto"
        podLook={(pod) => ({ tone: isAgent(pod) ? 'purple' : 'neutral' })}
        nodeLook={(node) => ({
          extra: (
            <div class="daemons-node">
              {fleet.exists && verdict(node)}
              {!node.isControlPlane && <NodeControls node={node} words={words} />}
            </div>
          ),
        })}
      />
    </Frame>
  );
}
