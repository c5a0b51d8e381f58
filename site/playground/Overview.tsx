import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../widgets/kit/controls.tsx';
import type { ClusterView, NodeView, PodView } from '../worker/view.ts';
import { NodeMap } from './NodeMap.tsx';
import { Few, PodList } from './PodList.tsx';
import { isPending, search } from './search.ts';
import type { SelectionProps } from './selection.ts';
import { words } from './words.ts';

const isUnwell = ({ isReady, status }: PodView): boolean => !isReady && status !== 'Completed';
const hostsOf = (pods: readonly PodView[]): string[] => pods.flatMap(({ node }) => node ?? []);

/** A cluster of any size: the Pending pods or what a search found, over a map of the nodes. */
export function Overview({
  view,
  query,
  ...choice
}: SelectionProps & { view: ClusterView; query: string }): JSX.Element {
  const { nodes, pods } = view;
  const { selection, onSelect } = choice;
  const pending = useMemo(() => pods.filter(isPending), [pods]);
  const troubled = useMemo(() => new Set(hostsOf(pods.filter(isUnwell))), [pods]);
  const found = useMemo(() => (query.trim() ? search({ nodes, pods }, query) : undefined), [nodes, pods, query]);
  const lit = useMemo(
    () => found && new Set([...found.nodes.map(({ name }) => name), ...hostsOf(found.pods)]),
    [found],
  );
  const selected = selection?.kind === 'pod' ? pods.find(({ key }) => key === selection.key)?.node : selection?.key;
  const selectNode = (key: string): void => onSelect({ kind: 'node', key });
  const drawNode = ({ name }: NodeView): JSX.Element => (
    <Button key={name} icon="node" onClick={() => selectNode(name)}>
      {name}
    </Button>
  );
  return (
    <div class="playground-overview">
      <div class="playground-found">
        <p class="kit-caption" role="status">
          {found ? words.overview.found(found.pods.length, found.nodes.length) : words.overview.pending(pending.length)}
        </p>
        {found && found.nodes.length > 0 && <Few key={`nodes ${query}`} items={found.nodes} draw={drawNode} />}
        <PodList key={query} pods={found?.pods ?? pending} {...choice} />
      </div>
      {nodes.length > 0 && (
        <NodeMap nodes={nodes} lit={lit} troubled={troubled} selected={selected} onSelect={selectNode} />
      )}
    </div>
  );
}
