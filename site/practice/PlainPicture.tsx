import type { JSX } from 'preact';
import { useFrame, useWords } from '../widgets/kit/context.ts';
import { Icon } from '../widgets/kit/Icon.tsx';
import { NodeCard } from '../widgets/kit/NodeCard.tsx';
import { PodTile } from '../widgets/kit/PodTile.tsx';
import type { ClusterView, PodView } from '../worker/view.ts';
import { labelsWorthShowing } from '../workspace/BenchView.tsx';

/** More than this in one place are counted and not drawn. */
const MAX_DRAWN = 24;

/** Only what the API server would tell: no verdicts of the scheduler, nothing of why a node is silent, and no controls. */
export function PlainPicture({ view }: { view: ClusterView }): JSX.Element {
  const words = useWords().picture;
  const pods = view.pods.filter(({ namespace }) => namespace !== 'kube-system');
  const homeless = pods.filter((pod) => !view.nodes.some(({ name }) => name === pod.node));
  const hasRequests = pods.some(({ requests }) => requests.cpu + requests.memory > 0);
  const labels = labelsWorthShowing(view);
  const some = <T,>(list: readonly T[], draw: (each: T) => JSX.Element): JSX.Element => (
    <>
      {list.slice(0, MAX_DRAWN).map(draw)}
      {list.length > MAX_DRAWN && <span class="kit-note">{words.more(list.length - MAX_DRAWN)}</span>}
    </>
  );
  const tile = (pod: PodView): JSX.Element => (
    <PodTile key={pod.uid} pod={pod} extra={pod.namespace !== 'default' && pod.namespace} />
  );
  return (
    <div class="kit-picture">
      {homeless.length > 0 && (
        <div class="kit-tray">
          <span class="kit-caption">
            <Icon name="clock" />
            {words.tray}
          </span>
          <div class="kit-pods">{some(homeless, tile)}</div>
        </div>
      )}
      <div class="kit-nodes">
        {some(view.nodes, (node) => (
          <NodeCard key={node.name} node={{ ...node, machine: undefined }} labels={labels} requests={hasRequests}>
            {some(
              pods.filter((pod) => pod.node === node.name),
              tile,
            )}
          </NodeCard>
        ))}
      </div>
    </div>
  );
}

/** The same, of the bench that it is drawn in. */
export function LivePlainPicture(): JSX.Element {
  return <PlainPicture view={useFrame().cluster.view} />;
}
