import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { KubeObject } from '#engine/api/types/index.ts';
import { translate } from '../../i18n/index.ts';
import { Button, Toggle } from '../../widgets/kit/controls.tsx';
import type { PanelProps } from '../panels.ts';
import type { Setup } from '../setup.ts';
import { encodeSetup } from './format.ts';
import { LinkError } from './link-error.ts';
import { redact } from './redact.ts';
import { strings } from './strings.ts';
import { useOnAction } from './use-on-action.ts';
import './share.css';

const words = translate(strings, document.documentElement.lang);
/** In characters. */
const LONG = 8000;

const linkTo = async (setup: Setup): Promise<string> =>
  location.origin + location.pathname + (await encodeSetup(setup));

const List = ({ items }: { items: readonly string[] }): JSX.Element => (
  <ul>
    {items.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
);

function Preview({ objects }: { objects: readonly KubeObject[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const counts = new Map<string, number>();
  for (const { kind } of objects) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return (
    <>
      <p class="kit-caption">{words.holds}</p>
      <List items={[words.present([...counts]), ...words.held]} />
      <p class="kit-caption">{words.leavesOut}</p>
      <List items={words.leftOut} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{words.contents}</summary>
        {isOpen && <textarea readOnly rows={14} aria-label={words.holds} value={JSON.stringify(objects, null, 1)} />}
      </details>
    </>
  );
}

function Link({ href }: { href: string }): JSX.Element {
  const id = useId();
  const [note, setNote] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(href);
      setNote(words.copied);
    } catch {
      setNote(words.notCopied);
    }
  };
  return (
    <>
      <div class="kit-field">
        <label class="kit-caption" for={id}>
          {words.link}
        </label>
        <input id={id} type="text" readOnly value={href} onFocus={(event) => event.currentTarget.select()} />
      </div>
      <Button onClick={copy}>{words.copy}</Button>
      <p role="status">{note || (href.length > LONG && words.long(href.length))}</p>
    </>
  );
}

interface Outcome {
  readonly href?: string;
  /** What the link holds, while the reader has yet to approve it. */
  readonly toReview?: readonly KubeObject[];
  readonly error?: string;
}

export function Share({ bench, setup }: PanelProps): JSX.Element {
  const [{ href, toReview, error }, setOutcome] = useState<Outcome>({});
  const [sharesFiles, setSharesFiles] = useState(false);
  useEffect(() => setSharesFiles(false), [bench]);
  useOnAction(bench, () => setOutcome({}));

  const { start, actions } = setup();
  const isImported = 'objects' in start;
  const files = isImported ? [] : actions.flatMap((action) => (action.do === 'add' ? [action.name] : []));
  // Commands, edits and files can all repeat what is secret in a dump, so such a link holds the present and no journal.
  const isPrivate = isImported || (files.length > 0 && !sharesFiles);

  const review = async (): Promise<Outcome> => {
    const contents = await bench.store.call((session) => session.contents());
    if (!contents) return {};
    const objects = redact(contents.objects);
    return { toReview: objects, href: await linkTo({ start: { objects, at: contents.at }, actions: [], elapsed: 0 }) };
  };
  const create = async (): Promise<void> => {
    try {
      setOutcome(isPrivate ? await review() : { href: await linkTo(setup()) });
    } catch (cause) {
      setOutcome({ error: cause instanceof LinkError ? words.tooLarge : words.failed(String(cause)) });
    }
  };
  const chooseFiles = (isChosen: boolean): void => {
    setSharesFiles(isChosen);
    setOutcome({});
  };

  return (
    <div class="share">
      <p>{words.intro}</p>
      {!isPrivate && <p>{words.history}</p>}
      {files.length > 0 && (
        <Toggle checked={sharesFiles} onChange={chooseFiles}>
          {words.withFiles}
        </Toggle>
      )}
      {files.length > 0 && sharesFiles && <p>{words.files(files)}</p>}
      <Button onClick={create}>{isPrivate ? words.review : words.create}</Button>
      {error && <p role="alert">{error}</p>}
      {toReview && <Preview objects={toReview} />}
      {toReview && (
        <Button variant="primary" onClick={() => setOutcome({ href })}>
          {words.confirm}
        </Button>
      )}
      {href && !toReview && <Link key={href} href={href} />}
    </div>
  );
}
