import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useFrame } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import type { PodView } from '../worker/view.ts';
import type { Bench } from '../workspace/bench.ts';
import { GonePod } from './GonePod.tsx';
import { NodeDetails } from './NodeDetails.tsx';
import { PodDetails } from './PodDetails.tsx';
import type { Selection, SelectionProps } from './selection.ts';
import { words } from './words.ts';

interface DetailsProps extends SelectionProps {
  bench: Bench;
  selection: Selection;
  /** Types a script into the terminal. */
  onRun(script: string): void;
}

/** The selected pod or node. It takes the focus, and gives it back when it is closed. */
export function Details({ bench, onRun, ...choice }: DetailsProps): JSX.Element {
  const { view, elapsed } = useFrame().cluster;
  const { kind, key } = choice.selection;
  const heading = useRef<HTMLHeadingElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useEffect(() => {
    heading.current?.focus();
    heading.current?.closest('.workspace-side')?.scrollTo(0, 0);
  }, []);
  const close = (): void => {
    choice.onSelect(undefined);
    // A phone shows the picture again only with the next frame.
    requestAnimationFrame(() => {
      opener.current?.focus();
      // What opened it may have gone, as a pod does.
      if (document.activeElement === document.body) document.querySelector<HTMLElement>('.workspace-picture')?.focus();
    });
  };
  const run = (script: string): void => {
    // A fix that works takes its own button away.
    heading.current?.focus();
    onRun(script);
  };
  const pod = kind === 'pod' && view.pods.find((each) => each.key === key);
  const node = kind === 'node' && view.nodes.find(({ name }) => name === key);
  const last = useRef<{ pod: PodView; at: number }>();
  if (pod) last.current = { pod, at: elapsed };
  // After a rewind, the pod may not have been made yet.
  const gone = !pod && last.current && last.current.at <= elapsed && last.current.pod;
  return (
    <section
      class="playground-details"
      aria-label={words.details.name}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <header>
        <h3 ref={heading} tabIndex={-1}>
          {words.details[kind]} <code>{key.replace(/^default\//, '')}</code>
        </h3>
        <Button variant="quiet" icon="cross" label={words.details.close} onClick={close} />
      </header>
      {node && <NodeDetails node={node} {...choice} />}
      {pod && <PodDetails pod={pod} bench={bench} onRun={run} />}
      {!node && !pod && <p role="status">{words.details.gone}</p>}
      {gone && <GonePod pod={gone} {...choice} />}
    </section>
  );
}
