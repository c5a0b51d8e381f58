import type { JSX } from 'preact';
import { Button, type ClusterView, NodeCard, type NodeView, PodTile, type PodView, useFlip } from '../kit/index.ts';
import { bindPod } from './commands.ts';
import { podAt, type Step, wasScheduled } from './steps.ts';
import type { Words } from './strings.ts';

interface BoardProps {
  view: ClusterView;
  pods: readonly PodView[];
  /** The pod that is followed, and the step at which it is drawn. */
  pod?: PodView;
  step: Step;
  words: Words;
  onFollow(pod: PodView): void;
}

/** The waiting pods and the nodes, with one pod taken back to an earlier step. */
export function Board({ view, pods, pod, step, words, onFollow }: BoardProps): JSX.Element {
  const ref = useFlip<HTMLDivElement>();
  const shown = pod && podAt(pod, step);
  const drawn = pods.map((each) => (shown && each === pod ? shown : each));
  const waiting = drawn.filter(({ node }) => !view.nodes.some(({ name }) => name === node));
  const hasVerdicts = pod && step !== 'queue' && (!pod.node || wasScheduled(pod));

  // A pod that is drawn in the queue does not yet count against its node.
  const meter = (node: NodeView): NodeView => {
    if (pod?.node !== node.name || shown?.node) return node;
    const less = (name: 'cpu' | 'memory'): number => Math.max(0, node.requested[name] - pod.requests[name]);
    return { ...node, requested: { cpu: less('cpu'), memory: less('memory') } };
  };
  const tile = (each: PodView): JSX.Element => (
    <PodTile
      key={each.uid}
      pod={each}
      tone={each === shown ? 'accent' : 'neutral'}
      isSelected={each === shown}
      extra={each.requests.cpu > 0 && words.cpus(each.requests.cpu / 1000)}
      onSelect={() => onFollow(each)}
    />
  );
  const bindButton = (node: string): JSX.Element | undefined =>
    pod && !pod.node ? (
      <Button
        icon="arrow"
        label={words.bind(pod.name, node)}
        command={bindPod(pod.name, node)}
        onClick={() => onFollow(pod)}
      >
        {words.bindHere}
      </Button>
    ) : undefined;

  return (
    <div class="kit-picture" ref={ref}>
      <div class="kit-tray">
        <span class="kit-caption">{words.queue}</span>
        <div class="kit-pods" data-flip="tray">
          {waiting.length > 0 ? waiting.map(tile) : <span class="kit-note">{words.emptyQueue}</span>}
        </div>
      </div>
      <div class="kit-nodes">
        {view.nodes.map((node) => (
          <NodeCard
            key={node.name}
            node={meter(node)}
            requests
            decision={hasVerdicts ? pod.decision : undefined}
            stage={step === 'filter' || step === 'score' ? step : 'bind'}
            breakdown={step === 'score'}
            extra={bindButton(node.name)}
          >
            {drawn.filter((each) => each.node === node.name).map(tile)}
          </NodeCard>
        ))}
      </div>
      <p class="kit-why">{pod && shown !== pod ? words.replay(pod.name) : words.hint}</p>
    </div>
  );
}
