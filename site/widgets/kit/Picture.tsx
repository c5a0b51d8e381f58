import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Decision } from '#engine/scheduler/decision.ts';
import type { SiteStrings } from '../../i18n/index.ts';
import type { ClusterView, NodeView, PodView } from '../../worker/view.ts';
import { useWords } from './context.ts';
import { Icon } from './Icon.tsx';
import { NodeCard, type Stage } from './NodeCard.tsx';
import { type Look, PodTile } from './PodTile.tsx';
import { useFlip } from './use-flip.ts';

export interface PictureProps {
  view: ClusterView;
  /** By default, pods outside kube-system. */
  showPod?(pod: PodView): boolean;
  showNode?(node: NodeView): boolean;
  podLook?(pod: PodView): Look | undefined;
  nodeLook?(node: NodeView): Look | undefined;
  /** The node label keys to show. By default, all but Kubernetes' own. */
  labels?: readonly string[];
  /** Shows each node's requested CPU and memory. */
  requests?: boolean;
  /** The name of the pod whose decision is drawn until the reader selects another. */
  explain?: string;
  /** A decision to draw in its place, such as one made on a fork. */
  decision?: Decision;
  stage?: Stage;
  /** Lists each plugin's score under the total. */
  breakdown?: boolean;
  /** `auto` hides the Pending tray while it is empty. */
  tray?: 'always' | 'auto';
  /** The key of the reader's choice, or null for none, where the page keeps that itself. */
  selected?: string | null;
  onSelect?(pod: PodView | undefined): void;
}

/** More than this in one place are counted and not drawn. */
const MAX_DRAWN = 24;

function explanation(pod: PodView, words: SiteStrings['picture']): string {
  if (pod.isMirror) return words.mirror;
  if (pod.node && pod.decision?.rule && pod.decision.selected === pod.node)
    return words.placedBy(pod.node, pod.decision.scheduler);
  if (pod.node) return pod.decision?.selected === pod.node ? words.placed(pod.node) : words.bypassed(pod.node);
  return pod.decision?.message ?? words.unseen;
}

/** Nodes with their pods, and a tray for pods that have none. Selecting a pod draws its decision on the nodes. */
export function Picture({ view, explain, tray = 'always', ...props }: PictureProps): JSX.Element {
  const words = useWords().picture;
  const ref = useFlip<HTMLDivElement>();
  // The reader's choice holds until the widget has another pod to explain.
  const [choice, choose] = useState<{ key?: string; over?: string }>();
  const pods = view.pods.filter(props.showPod ?? ((pod) => pod.namespace !== 'kube-system'));
  const nodes = view.nodes.filter(props.showNode ?? (() => true));
  const { selected: pickedKey = choice?.over === explain ? choice?.key : undefined } = props;
  const picked = pods.find(({ key }) => key === pickedKey);
  const selected = picked ?? pods.find(({ name }) => name === explain);
  const decision = picked ? picked.decision : (props.decision ?? selected?.decision);
  const hidesSystemPods = !props.showPod && pods.length < view.pods.length;
  const known = new Set(view.nodes.map(({ name }) => name));
  const homeless = pods.filter(({ node }) => !node || !known.has(node));

  const select = (pod: PodView | undefined): void => {
    choose({ key: pod?.key, over: explain });
    props.onSelect?.(pod);
  };
  const tiles = (list: readonly PodView[]): JSX.Element => (
    <>
      {list.slice(0, MAX_DRAWN).map((pod) => (
        <PodTile
          key={pod.uid}
          pod={pod}
          {...props.podLook?.(pod)}
          isSelected={pod === selected}
          onSelect={() => select(pod === picked ? undefined : pod)}
        />
      ))}
      {list.length > MAX_DRAWN && <span class="kit-note">{words.more(list.length - MAX_DRAWN)}</span>}
    </>
  );

  return (
    <div class="kit-picture" ref={ref}>
      {(tray === 'always' || homeless.length > 0) && (
        <div class="kit-tray">
          <span class="kit-caption">
            <Icon name="clock" />
            {words.tray}
          </span>
          <div class="kit-pods" data-flip="tray">
            {homeless.length > 0 ? tiles(homeless) : <span class="kit-note">{words.emptyTray}</span>}
          </div>
        </div>
      )}
      <div class="kit-nodes">
        {nodes.slice(0, MAX_DRAWN).map((node) => (
          <NodeCard
            key={node.name}
            node={node}
            labels={props.labels}
            requests={props.requests}
            decision={decision}
            stage={picked ? 'bind' : props.stage}
            breakdown={props.breakdown ?? picked !== undefined}
            {...props.nodeLook?.(node)}
          >
            {tiles(pods.filter((pod) => pod.node === node.name))}
          </NodeCard>
        ))}
      </div>
      {nodes.length > MAX_DRAWN && <span class="kit-note">{words.more(nodes.length - MAX_DRAWN)}</span>}
      <p class="kit-why" aria-live="polite">
        {picked ? (
          <>
            <b>{picked.name}</b> {explanation(picked, words)}
          </>
        ) : (
          [pods.length > 0 && words.selectHint, hidesSystemPods && words.systemPods].filter(Boolean).join(' ')
        )}
      </p>
    </div>
  );
}
