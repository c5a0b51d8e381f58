import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { siteStrings, translate } from '../i18n/index.ts';
import { dropTarget } from '../terminal/files.tsx';
import { StoreError, TerminalFooter, TerminalScreen, TerminalTools } from '../terminal/parts.tsx';
import { Context } from '../widgets/kit/context.ts';
import { Picture } from '../widgets/kit/Picture.tsx';
import type { Look } from '../widgets/kit/PodTile.tsx';
import { type LiveCluster, useStore } from '../widgets/kit/use-cluster.ts';
import { formatCommand } from '../worker/command.ts';
import type { ClusterView, NodeView, PodView } from '../worker/view.ts';
import type { Bench } from './bench.ts';
import { NodeHandles, PodHandles } from './handles.tsx';
import { strings } from './strings.ts';

const { lang } = document.documentElement;
const site = siteStrings(lang);
const words = translate(strings, lang);
const HINT_ID = 'workspace-leave-hint';

interface BenchViewProps {
  bench: Bench;
  /** Somebody else is at the controls, so the tools and handles are put away. */
  isWatched?: boolean;
  podLook?(pod: PodView): Look | undefined;
  nodeLook?(node: NodeView): Look | undefined;
  /** Takes the place of the tools, between the picture and the terminal. */
  bar?: ComponentChildren;
}

function labelsWorthShowing({ nodes }: ClusterView): string[] {
  const keys = new Set(nodes.flatMap(({ labels }) => Object.keys(labels)));
  return [...keys].filter((key) => !key.includes('kubernetes.io/') || key.startsWith('topology.'));
}

function ClusterPane({ view, isWatched, podLook, nodeLook }: BenchViewProps & { view: ClusterView }): JSX.Element {
  const [selected, select] = useState<string>();
  const pod = view.pods.find(({ key }) => key === selected);
  const labels = labelsWorthShowing(view);
  const hasRequests = view.pods.some(
    ({ namespace, requests }) => namespace !== 'kube-system' && requests.cpu + requests.memory > 0,
  );
  const withHandles = (node: NodeView): Look => {
    const look = nodeLook?.(node);
    const handles = !isWatched && <NodeHandles node={node} labels={labels} />;
    return { ...look, extra: (look?.extra || handles) && [look?.extra, handles] };
  };
  return (
    <>
      <Picture
        view={view}
        tray="auto"
        labels={labels}
        requests={hasRequests}
        podLook={(each) => ({ extra: each.namespace !== 'default' && each.namespace, ...podLook?.(each) })}
        nodeLook={withHandles}
        onSelect={(each) => select(each?.key)}
      />
      {pod && !isWatched && <PodHandles pod={pod} />}
    </>
  );
}

/** A bench's picture over its terminal. */
export function BenchView(props: BenchViewProps): JSX.Element {
  const { store, screen, cluster: actions } = props.bench;
  useStore(store);
  const run: LiveCluster['run'] = async (...commands) => {
    await screen.interrupt();
    for (const command of commands) await screen.enter(formatCommand(command));
    return [...(store.state?.last ?? [])];
  };
  const cluster = store.state && { ...store.state, ...actions, run, lang, store };
  return (
    <Context.Provider value={cluster && { cluster, preview: () => {} }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it. */}
      <section class="workspace-picture" aria-label={words.cluster} tabIndex={0}>
        {cluster ? <ClusterPane {...props} view={cluster.view} /> : <p class="kit-note">{site.frame.loading}</p>}
      </section>
      {props.bar}
      <section class="workspace-terminal" aria-label={site.terminal.name} {...dropTarget(screen)}>
        <header hidden={props.isWatched}>
          <p id={HINT_ID}>{site.terminal.leave}</p>
          <div class="kit-tools">
            <TerminalTools screen={screen} />
          </div>
        </header>
        <StoreError store={store} />
        <TerminalScreen screen={screen} hintId={HINT_ID} />
        {!props.isWatched && <TerminalFooter screen={screen} />}
      </section>
    </Context.Provider>
  );
}
