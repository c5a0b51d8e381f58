import type { JSX } from 'preact';
import { isRejected } from '#engine/scheduler/decision.ts';
import {
  Button,
  Frame,
  Icon,
  type NodeView,
  type Opening,
  Picture,
  Segmented,
  Toggle,
  translate,
  useCluster,
} from '../kit/index.ts';
import type { Reach } from './inspect.ts';
import { ReachTable } from './ReachTable.tsx';
import { breachesOf, rowsOf, toneOf } from './rows.ts';
import { strings } from './strings.ts';

const BLUE_NODE = 'node01';
const TEAM_NODES = [
  { name: BLUE_NODE, color: 'blue' },
  { name: 'node02', color: 'red' },
];
const MODES = [
  { id: 'neither', taints: false, affinity: false },
  { id: 'taints', taints: true, affinity: false },
  { id: 'affinity', taints: false, affinity: true },
  { id: 'both', taints: true, affinity: true },
] as const;
type Mode = (typeof MODES)[number];

const isTainted = (node: NodeView): boolean => node.taints.some(({ key }) => key === 'color');

/** The rules apply when a pod is scheduled, so the pods are made again. */
function commandsFor(mode: Mode, nodes: readonly NodeView[]): string[] {
  const taints = TEAM_NODES.flatMap(({ name, color }) => {
    const node = nodes.find((each) => each.name === name);
    if (!node || isTainted(node) === mode.taints) return [];
    return `kubectl taint node ${name} ${mode.taints ? `color=${color}:NoSchedule` : 'color-'}`;
  });
  return [...taints, `kubectl replace --force -f manifests/colors-${mode.id}.yaml`];
}

export function Affinity({ opening }: { opening: Opening<Reach[]> }): JSX.Element {
  const cluster = useCluster(opening, { wait: 10 });
  const words = translate(strings, cluster.lang);
  const { view, data: reaches } = cluster;
  const isInPlay = ({ name, isControlPlane }: NodeView): boolean =>
    !isControlPlane ||
    view.pods.some((pod) => pod.node === name && pod.namespace !== 'kube-system') ||
    reaches.some(({ verdicts }) => verdicts?.some((verdict) => verdict.name === name && !isRejected(verdict)));
  const nodes = view.nodes.filter(isInPlay);
  const rows = rowsOf(reaches, view.pods, nodes);
  const { stray, intruder } = breachesOf(rows);
  const hasAffinity = reaches.some((reach) => reach.hasAffinity);
  const mode = MODES.find((each) => each.taints === nodes.some(isTainted) && each.affinity === hasAffinity) ?? MODES[0];
  const blueNode = view.nodes.find(({ name }) => name === BLUE_NODE);
  const isKnown = rows.length > 0 && reaches.every(({ verdicts }) => verdicts);

  const isLucky =
    (stray ?? intruder) !== undefined &&
    rows.every(({ pod, cells }) => cells.some((cell) => cell.node.name === pod.node && cell.isOpen && !cell.isWrong));

  function status(): string {
    if (rows.length === 0) return words.noPods;
    if (!isKnown) return words.noAnswer;
    const stuck = rows.find(({ cells }) => !cells.some((cell) => cell.isOpen))?.pod;
    if (stuck) return stuck.node ? words.stays(stuck.name, stuck.node) : words.pending(stuck.name);
    if (stray && intruder) return words.bothBroken(stray.pod, stray.node);
    if (stray) return words.strays(stray.pod, stray.node);
    if (intruder) return words.intrudes(intruder.pod, intruder.node);
    return words.dedicated;
  }

  const controls = (
    <>
      <Segmented
        label={words.rules}
        hideLabel
        value={mode.id}
        options={MODES.map((each) => ({
          value: each.id,
          label: words.modes[each.id],
          commands: commandsFor(each, view.nodes),
        }))}
      />
      <Button icon="step" commands={commandsFor(mode, view.nodes)}>
        {words.again}
      </Button>
      <Toggle
        checked={blueNode?.labels.color === 'blue'}
        disabled={!blueNode}
        on={`kubectl label node ${BLUE_NODE} color=blue --overwrite`}
        off={`kubectl label node ${BLUE_NODE} color-`}
      >
        {words.label(BLUE_NODE)}
      </Toggle>
    </>
  );
  const promises = [
    { text: words.stayIn, isBroken: stray !== undefined },
    { text: words.stayOut, isBroken: intruder !== undefined },
  ];

  return (
    <Frame cluster={cluster} class="affinity" title={words.title} controls={controls} status={status()}>
      {rows.length > 0 && <ReachTable rows={rows} nodes={nodes} words={words} />}
      {isKnown && (
        <ul class="affinity-promises">
          {promises.map(({ text, isBroken }) => (
            <li key={text} data-tone={isBroken ? 'amber' : 'green'}>
              <Icon name={isBroken ? 'alert' : 'check'} />
              <span>
                {text} <b>{isBroken ? words.notCertain : words.certain}</b>
              </span>
            </li>
          ))}
        </ul>
      )}
      <p class="kit-caption">{isLucky ? words.lucky : words.picture}</p>
      <Picture
        view={view}
        tray="auto"
        showNode={isInPlay}
        nodeLook={(node) => (toneOf(node) === 'neutral' ? undefined : { tone: toneOf(node) })}
        podLook={(pod) => ({ tone: toneOf(pod) })}
      />
    </Frame>
  );
}
