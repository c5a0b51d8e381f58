import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MAX_FILE_BYTES } from '#engine/api/manifest/limits.ts';
import { MAX_NODES, MAX_PODS } from '#engine/apiserver/limits.ts';
import { describeProblem } from '#engine/import/describe.ts';
import { DUMP_COMMAND, type Dump, type Problem } from '#engine/import/dump.ts';
import { translate } from '../../i18n/index.ts';
import { Button } from '../../widgets/kit/controls.tsx';
import { importInWorker } from '../../worker/client.ts';
import type { ImportResult } from '../../worker/import.ts';
import { CommandBox } from '../../workspace/CommandBox.tsx';
import type { PanelProps } from '../panels.ts';
import { ImportReport } from './ImportReport.tsx';
import { strings } from './strings.ts';
import '../share/share.css';
import './import.css';

const words = translate(strings, document.documentElement.lang);
/** A text field takes seconds to lay out more, so a longer paste is imported at once. */
const LONGEST_SHOWN = 500_000;

type Outcome = ImportResult | { readonly failure: string } | 'busy';

function Refusal({ problem }: { problem: Problem }): JSX.Element {
  return (
    <>
      <p role="alert">{describeProblem(problem, words.engine)}</p>
      {problem.cause === 'fragment' && <pre>{problem.manifest}</pre>}
      {'manifest' in problem && (
        <Button command={{ args: 'kubectl apply -f -', stdin: problem.manifest }}>{words.offers[problem.cause]}</Button>
      )}
    </>
  );
}

export function Import({ setup, open, explain }: PanelProps): JSX.Element {
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const { start } = setup();
  const result = typeof outcome === 'object' ? outcome : undefined;
  // A report holds only while the playground is on the cluster that it tells of.
  const report = result && 'report' in result && 'objects' in start && start.at === result.report.at && result.report;

  const ending = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome) ending.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  const read = async (source: Blob | Dump | undefined): Promise<void> => {
    if (!source || outcome === 'busy') return;
    setOutcome('busy');
    const next = await importInWorker(source).catch((error: Error) => ({ failure: error.message }));
    if ('report' in next && source instanceof Blob) {
      open({ start: { objects: next.objects, at: next.report.at }, actions: [], elapsed: 0 });
      setText('');
    }
    setOutcome(next);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    void read(new Blob([pasted]));
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void read(file);
  };
  const onChoose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    void read(input.files?.[0]);
    // So that choosing the same file again, once it is mended, is a change.
    input.value = '';
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file field does the same from a keyboard
    <div class="share import" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      <p>{words.intro}</p>
      <CommandBox script={DUMP_COMMAND} />
      <p class="import-privacy">{words.privacy}</p>
      <label>
        <span class="kit-caption">{words.text}</span>
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={onPaste}
        />
      </label>
      <Button variant="primary" disabled={outcome === 'busy'} onClick={() => read(new Blob([text]))}>
        {words.submit}
      </Button>
      <label>
        <span class="kit-caption">{words.file}</span>
        <input type="file" disabled={outcome === 'busy'} onChange={onChoose} />
      </label>
      <p class="kit-note">{words.limits(MAX_FILE_BYTES / 1e6, MAX_NODES, MAX_PODS)}</p>
      <div class="import-outcome" ref={ending}>
        {outcome === 'busy' && (
          <p role="status" class="workspace-busy">
            {words.busy}
          </p>
        )}
        {result && 'failure' in result && <p role="alert">{words.failed(result.failure)}</p>}
        {result && 'problem' in result && <Refusal problem={result.problem} />}
        {report && <ImportReport report={report} words={words} onExplain={explain} />}
      </div>
      {!report && 'objects' in start && <Button onClick={() => read(start)}>{words.showReport}</Button>}
    </div>
  );
}
