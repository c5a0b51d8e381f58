import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useFrame } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import type { Bench } from '../workspace/bench.ts';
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
  const { view } = useFrame().cluster;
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
    requestAnimationFrame(() => opener.current?.focus());
  };
  const pod = kind === 'pod' && view.pods.find((each) => each.key === key);
  const node = kind === 'node' && view.nodes.find(({ name }) => name === key);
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
      {pod && <PodDetails pod={pod} bench={bench} onRun={onRun} />}
      {!node && !pod && <p role="status">{words.details.gone}</p>}
    </section>
  );
}
