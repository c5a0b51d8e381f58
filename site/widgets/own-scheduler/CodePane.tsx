import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CodeEditor, CodeFile } from '../../editor/code-editor.ts';
import type { Token } from './tokens.ts';

interface Props {
  file: CodeFile;
  /** The text as the build highlighted it. The reader's own text has none, and needs the editor. */
  lines?: Token[][];
  label: string;
  loadFailed: string;
  onChange(text: string): void;
  onSubmit(): void;
}

/** A picture of the code, which becomes an editor when it gets the focus. */
export function CodePane(props: Props): JSX.Element {
  const { file, lines, label } = props;
  const latest = useRef(props);
  latest.current = props;
  const parent = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const point = useRef<{ x: number; y: number }>();
  const [editor, setEditor] = useState<CodeEditor>();
  const [hasFailed, setFailed] = useState(false);

  async function load(): Promise<void> {
    const loading = Promise.all([import('../../editor/code-editor.ts'), import('@codemirror/lang-javascript')]);
    const modules = await loading.catch(() => setFailed(true));
    if (!modules || !parent.current || parent.current.hasChildNodes()) return;
    const [{ createCodeEditor }, { javascript }] = modules;
    const created = createCodeEditor(parent.current, {
      label,
      language: javascript(),
      onChange: (text) => latest.current.onChange(text),
      onSubmit: () => latest.current.onSubmit(),
    });
    created.show(latest.current.file);
    created.scroller.scrollTo(picture.current?.scrollLeft ?? 0, picture.current?.scrollTop ?? 0);
    if (document.activeElement === picture.current) created.focus(point.current);
    setEditor(created);
  }

  useEffect(() => void (lines || editor || load()), [lines]);
  useEffect(() => editor?.destroy, [editor]);
  useLayoutEffect(() => editor?.show(file));

  const rows = lines ?? file.text.split('\n').map((text): Token[] => [[text, '']]);
  return (
    <div class="own-code">
      <div ref={parent} />
      {!editor && (
        // biome-ignore lint/a11y/useSemanticElements: a textarea cannot show highlighting.
        <div
          class="own-picture"
          ref={picture}
          role="textbox"
          aria-multiline
          aria-label={label}
          tabIndex={0}
          onPointerDown={({ clientX: x, clientY: y }) => {
            point.current = { x, y };
          }}
          onFocus={load}
        >
          {rows.map((tokens, index) => (
            <div key={index} class={index + 1 === file.faultLine ? 'code-fault' : undefined}>
              {tokens.map(([text, classes], at) => (
                <span key={at} class={classes || undefined}>
                  {text}
                </span>
              ))}
            </div>
          ))}
        </div>
      )}
      {hasFailed && !editor && (
        <p role="alert" class="kit-error">
          {props.loadFailed}
        </p>
      )}
    </div>
  );
}
