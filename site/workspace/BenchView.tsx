import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { siteStrings, translate } from '../i18n/index.ts';
import { StoreError } from '../recovery/StoreError.tsx';
import { strings as consoleStrings } from '../terminal/console-strings.ts';
import { dropTarget } from '../terminal/files.tsx';
import { TerminalFooter, TerminalScreen, TerminalTools } from '../terminal/parts.tsx';
import { Context, type FrameContext, useFrame } from '../widgets/kit/context.ts';
import { Picture, type PictureProps } from '../widgets/kit/Picture.tsx';
import type { Look } from '../widgets/kit/PodTile.tsx';
import { type LiveCluster, useStore } from '../widgets/kit/use-cluster.ts';
import { formatCommand } from '../worker/command.ts';
import type { ClusterView, NodeView, PodView } from '../worker/view.ts';
import type { Bench } from './bench.ts';
import { NodeHandles, PodHandles } from './handles.tsx';
import { strings } from './strings.ts';

const { lang } = document.documentElement;
const site = siteStrings(lang);
const terminal = translate(consoleStrings, lang);
const words = translate(strings, lang);
const HINT_ID = 'workspace-leave-hint';

interface BenchViewProps {
  bench: Bench;
  /** Somebody else is at the controls, so the tools and handles are put away. */
  isWatched?: boolean;
  podLook?(pod: PodView): Look | undefined;
  nodeLook?(node: NodeView): Look | undefined;
  /** Takes the place of the usual picture, once the cluster has started. */
  picture?: ComponentChildren;
  /** Takes the place of the tools, between the picture and the terminal. */
  bar?: ComponentChildren;
}

export function labelsWorthShowing({ nodes }: ClusterView): string[] {
  const keys = new Set(nodes.flatMap(({ labels }) => Object.keys(labels)));
  return [...keys].filter((key) => !key.includes('kubernetes.io/') || key.startsWith('topology.'));
}

/** The picture of a cluster that may hold anything. */
export function BenchPicture({ view, podLook, ...props }: PictureProps): JSX.Element {
  const hasRequests = view.pods.some(
    ({ namespace, requests }) => namespace !== 'kube-system' && requests.cpu + requests.memory > 0,
  );
  return (
    <Picture
      view={view}
      tray="auto"
      labels={labelsWorthShowing(view)}
      requests={hasRequests}
      podLook={(each) => ({ extra: each.namespace !== 'default' && each.namespace, ...podLook?.(each) })}
      {...props}
    />
  );
}

function ClusterPane({ isWatched, podLook, nodeLook }: BenchViewProps): JSX.Element {
  const { view } = useFrame().cluster;
  const [selected, select] = useState<string>();
  const pod = view.pods.find(({ key }) => key === selected);
  const labels = labelsWorthShowing(view);
  const withHandles = (node: NodeView): Look => {
    const look = nodeLook?.(node);
    const handles = !isWatched && <NodeHandles node={node} labels={labels} />;
    return { ...look, extra: (look?.extra || handles) && [look?.extra, handles] };
  };
  return (
    <>
      <BenchPicture view={view} podLook={podLook} nodeLook={withHandles} onSelect={(each) => select(each?.key)} />
      {pod && !isWatched && <PodHandles pod={pod} />}
    </>
  );
}

/** The value of `Context` under which a control types its command into the bench's terminal. */
export function useBenchContext(bench: Bench, onRun?: () => void): FrameContext | undefined {
  const { store, screen, cluster: actions } = bench;
  useStore(store);
  const run: LiveCluster['run'] = async (...commands) => {
    onRun?.();
    await screen.interrupt();
    for (const command of commands) await screen.enter(formatCommand(command));
    return [...(store.state?.last ?? [])];
  };
  return store.state && { cluster: { ...store.state, ...actions, run, lang, store }, preview: () => {} };
}

/** A bench's picture over its terminal. */
export function BenchView(props: BenchViewProps): JSX.Element {
  const { store, screen } = props.bench;
  const context = useBenchContext(props.bench);
  return (
    <Context.Provider value={context}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it. */}
      <section class="workspace-picture" aria-label={words.cluster} tabIndex={0}>
        {context ? (props.picture ?? <ClusterPane {...props} />) : <p class="kit-note">{site.frame.loading}</p>}
      </section>
      {props.bar}
      <section class="workspace-terminal" aria-label={terminal.name} {...dropTarget(screen)}>
        <header hidden={props.isWatched}>
          <p id={HINT_ID}>{terminal.leave}</p>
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
