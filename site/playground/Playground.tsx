import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { Context } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { Icon } from '../widgets/kit/Icon.tsx';
import { BenchView, useBenchContext } from '../workspace/BenchView.tsx';
import { coverPage } from '../workspace/overlay.ts';
import { type Front, Workspace } from '../workspace/Workspace.tsx';
import { type Linked, readAddress } from './address.ts';
import { Details } from './Details.tsx';
import { Desk } from './desk.ts';
import { NodeForm, WorkloadForm } from './forms.tsx';
import { Presets, SavedList } from './Library.tsx';
import overviewStyles from './overview.css?inline';
import { PANELS, type PanelProps } from './panels.ts';
import styles from './playground.css?inline';
import { Lazy, Section } from './Section.tsx';
import { Stage } from './Stage.tsx';
import type { Selection } from './selection.ts';
import { TimeBar } from './TimeBar.tsx';
import { words } from './words.ts';

const loadEditor = async () => (await import('./ManifestPane.tsx')).ManifestPane;

function SaveState({ desk }: { desk: Desk }): JSX.Element {
  const state = desk.isRestoring ? 'starting' : desk.isUnsaved ? 'unsaved' : desk.id ? 'saved' : 'untouched';
  return (
    <p class="playground-state" role="status" data-tone={state === 'unsaved' ? 'amber' : 'neutral'}>
      {words.states[state]}
    </p>
  );
}

function Playground({ desk, first }: { desk: Desk; first: Linked }): JSX.Element {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [front, setFront] = useState<Front>('bench');
  const [selection, setSelection] = useState<Selection>();
  const [refusal, setRefusal] = useState(first.refusal);
  const { bench } = desk;
  const context = useBenchContext(bench, () => setFront('bench'));
  const isReady = context !== undefined && !desk.isRestoring;
  useLayoutEffect(() => {
    desk.onChange = () => redraw(undefined);
    addEventListener('hashchange', async () => {
      const linked = await readAddress();
      setRefusal(linked.refusal);
      if (linked.setup) desk.open(linked.setup, 'link');
    });
  }, [desk]);
  useLayoutEffect(() => {
    setSelection(undefined);
    setFront('bench');
  }, [bench]);
  useLayoutEffect(() => {
    if (isReady && document.activeElement === document.body) bench.screen.focus();
  }, [bench, isReady]);

  const onSelect = (next: Selection | undefined): void => {
    setSelection(next);
    setFront(next ? 'side' : 'bench');
  };
  const onRun = async (script: string): Promise<void> => {
    setFront('bench');
    await bench.screen.interrupt();
    await bench.screen.enter(script);
    // An import opens with the clock stopped, and the pod would get its node and never start.
    if (bench.store.state?.speed === 0) await bench.cluster.setSpeed(1);
  };
  const dismiss = (): void => {
    desk.notice = undefined;
    setRefusal(undefined);
    redraw(undefined);
  };
  const panelProps: PanelProps = {
    bench,
    setup: () => desk.setup(),
    open: (setup) => desk.open(setup),
    explain: (key) => onSelect({ kind: 'pod', key }),
  };
  const side = (
    <div class="playground-side">
      <style>{styles + overviewStyles}</style>
      {context && selection && <Details key={selection.key} {...{ bench, selection, onSelect, onRun }} />}
      <Section title={words.sections.presets}>
        <Presets desk={desk} />
      </Section>
      <Section title={words.sections.workload} isOpen>
        {isReady && <WorkloadForm />}
      </Section>
      <Section title={words.sections.nodes}>{isReady && <NodeForm />}</Section>
      <Section title={words.sections.editor}>{isReady && <Lazy load={loadEditor} props={{ desk }} />}</Section>
      {PANELS.map(({ name, load }) => (
        <Section key={name} title={words.sections[name]}>
          <Lazy load={load} props={panelProps} />
        </Section>
      ))}
      <Section title={words.sections.saved}>
        <SavedList desk={desk} />
      </Section>
    </div>
  );
  const tools = (
    <>
      <SaveState desk={desk} />
      <a class="kit-button playground-back" data-variant="quiet" href="../">
        <Icon name="arrow" />
        {words.back}
      </a>
    </>
  );
  const problem = refusal ?? (desk.notice && words.notices[desk.notice]);
  const bar = (
    <>
      {problem && (
        <div class="kit-error playground-notice">
          <p role="alert">{problem}</p>
          <Button variant="quiet" icon="cross" label={words.dismiss} onClick={dismiss} />
        </div>
      )}
      {desk.isUnsaved && (
        <p class="playground-notice" data-tone="amber">
          {words.notices.unsaved}
        </p>
      )}
      {isReady ? (
        <TimeBar journal={bench.journal} />
      ) : (
        <p class="playground-wait kit-caption workspace-busy" aria-hidden="true">
          {words.states.starting}
        </p>
      )}
    </>
  );
  return (
    <Context.Provider value={context}>
      <Workspace title={words.title} tools={tools} side={side} tabs={words.tabs} front={front} onFront={setFront}>
        {/* A command typed in the middle of a replay would change the saved journal. */}
        <div class="playground-bench" inert={desk.isRestoring}>
          <BenchView bench={bench} picture={<Stage selection={selection} onSelect={onSelect} />} bar={bar} />
        </div>
      </Workspace>
    </Context.Provider>
  );
}

export async function openPlayground(): Promise<void> {
  const linked = await readAddress();
  coverPage(<Playground desk={new Desk(linked.setup)} first={linked} />);
}
