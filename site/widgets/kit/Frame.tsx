import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type SiteStrings, siteStrings } from '../../i18n/index.ts';
import { StoreError } from '../../recovery/StoreError.tsx';
import { attachTerminal } from '../../terminal/open.ts';
import { type Command, formatCommand } from '../../worker/command.ts';
import { Context } from './context.ts';
import { Button } from './controls.tsx';
import { Clock } from './time.tsx';
import type { LiveCluster } from './use-cluster.ts';

interface ConsoleProps {
  cluster: LiveCluster;
  previewed: readonly Command[];
  words: SiteStrings;
}

function Console({ cluster: { last, store }, previewed, words }: ConsoleProps): JSX.Element {
  const isPreview = previewed.length > 0;
  const lines = isPreview ? previewed.map((each) => ({ command: formatCommand(each), output: '', status: 0 })) : last;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
    <pre class="kit-console" tabIndex={0} data-preview={isPreview || undefined}>
      {store.isLoading && <span class="kit-console-note">{words.frame.loading}</span>}
      {!store.isLoading && lines.length === 0 && <span class="kit-console-note">{words.frame.hint}</span>}
      {lines.map(({ command, output, status }, index) => (
        <span key={index}>
          <kbd>{command}</kbd>
          {output && <samp data-failed={status !== 0 || undefined}>{output.trimEnd()}</samp>}
        </span>
      ))}
    </pre>
  );
}

interface FrameProps {
  cluster: LiveCluster<unknown, never>;
  title: string;
  controls?: ComponentChildren;
  /** A sentence on what the picture shows now. Screen readers hear each change. */
  status?: ComponentChildren;
  /** Shows the virtual clock. A number is the speed at which it first plays. */
  clock?: boolean | number;
  /** For clearing the widget's own state along with the cluster. */
  onReset?(): void;
  class?: string;
  children?: ComponentChildren;
}

/** A reader who points at a widget is about to use it. The page's own notice reports a script that does not load. */
function prepareEngine(): void {
  import('../../worker/client.ts').then(
    ({ prepare }) => prepare(),
    () => {},
  );
}

/** The card around every widget. */
export function Frame({ title, controls, status, clock, onReset, children, ...props }: FrameProps): JSX.Element {
  const cluster = props.cluster as LiveCluster;
  const { store, lang } = cluster;
  const words = siteStrings(lang);
  const [previewed, preview] = useState<readonly Command[]>([]);
  // So that a preview draws only the console again, and not every control and picture.
  const context = useMemo(() => ({ cluster, preview }), [cluster]);
  const stage = useRef<HTMLDivElement>(null);
  // A control may go with what it acted on, such as a deleted pod's. The keyboard must not lose its place.
  const hadFocus = stage.current?.parentElement?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  });
  const openTerminal = async (): Promise<void> => {
    await attachTerminal(store, { title });
    stage.current?.scrollIntoView({ block: 'nearest' });
  };
  const openPlayground = (): Promise<void> =>
    import('../../playground/share/open-in-playground.ts').then(
      ({ openInPlayground }) => openInPlayground(store, lang),
      (error) => store.fail(error),
    );
  const reset = (): void => {
    cluster.reset();
    onReset?.();
  };
  return (
    <Context.Provider value={context}>
      <section
        class={`kit-frame not-content ${props.class ?? ''}`}
        aria-label={title}
        aria-busy={store.isLoading}
        onPointerEnter={prepareEngine}
        onFocusIn={prepareEngine}
        data-pagefind-ignore
      >
        <header>
          <p class="kit-title">{title}</p>
          <div class="kit-tools">
            {clock && <Clock speed={clock === true ? 1 : clock} />}
            <Button
              variant="quiet"
              icon="undo"
              label={words.frame.undo}
              disabled={!cluster.canUndo}
              onClick={cluster.undo}
            />
            <Button variant="quiet" icon="reset" label={words.frame.reset} onClick={reset} />
            <Button variant="quiet" icon="expand" label={words.frame.playground} onClick={openPlayground} />
            <Button variant="quiet" icon="terminal" onClick={openTerminal}>
              {words.frame.terminal}
            </Button>
          </div>
        </header>
        {controls && <div class="kit-controls">{controls}</div>}
        <div class="kit-stage" ref={stage} tabIndex={-1}>
          {children}
        </div>
        <div role="status" class={status ? 'kit-status' : 'sr-only'}>
          {status || cluster.last.at(-1)?.output}
        </div>
        <StoreError store={store} />
        <Console cluster={cluster} previewed={previewed} words={words} />
      </section>
    </Context.Provider>
  );
}
