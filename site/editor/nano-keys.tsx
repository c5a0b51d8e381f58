import { cursorLineEnd, cursorLineStart } from '@codemirror/commands';
import type { EditorState, Extension } from '@codemirror/state';
import { type Command, keymap, lineNumbers } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { translate } from '../i18n/index.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);

export interface NanoHost {
  save(): void;
  writeOut(): void;
  exit(): void;
}

export function nanoKeys(host: NanoHost): Extension {
  let cut = '';
  /** Lines that are cut one straight after another are pasted together. */
  let afterCut: EditorState | undefined;
  const cutLine: Command = (view) => {
    const { doc, selection } = view.state;
    const { from, to, text } = doc.lineAt(selection.main.head);
    cut = `${afterCut?.doc === doc && afterCut.selection.eq(selection) ? cut : ''}${text}\n`;
    view.dispatch({ changes: { from, to: Math.min(to + 1, doc.length) }, selection: { anchor: from } });
    afterCut = view.state;
    return true;
  };
  const paste: Command = (view) => {
    view.dispatch(view.state.replaceSelection(cut));
    return true;
  };
  const calling = (action: () => void) => (): boolean => {
    action();
    return true;
  };
  return [
    lineNumbers(),
    keymap.of([
      { key: 'Ctrl-s', run: calling(host.save) },
      { key: 'Ctrl-o', run: calling(host.writeOut) },
      { key: 'Ctrl-x', run: calling(host.exit) },
      { key: 'Ctrl-k', run: cutLine },
      { key: 'Ctrl-u', run: paste },
      { key: 'Ctrl-a', run: cursorLineStart, preventDefault: true },
      { key: 'Ctrl-e', run: cursorLineEnd, preventDefault: true },
    ]),
  ];
}

const cancels = (event: KeyboardEvent): boolean => event.key === 'Escape' || (event.ctrlKey && event.key === 'c');

/** nano's question on leaving. Y and N answer it too. */
export function SavePrompt({ onYes, onNo, onCancel }: Record<'onYes' | 'onNo' | 'onCancel', () => void>): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => group.current?.querySelector('button')?.focus(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    // By the key's place, so that a Korean or Japanese layout works as well.
    const answer = cancels(event) ? onCancel : { KeyY: onYes, KeyN: onNo }[event.code];
    if (answer) event.preventDefault();
    answer?.();
  };
  return (
    <fieldset class="editor-prompt" ref={group} aria-label="Save modified buffer?" onKeyDown={onKeyDown}>
      Save modified buffer?
      <Button onClick={onYes}>{words.yes}</Button>
      <Button onClick={onNo}>{words.no}</Button>
      <Button onClick={onCancel}>{words.cancel}</Button>
    </fieldset>
  );
}

interface NamePromptProps {
  path: string;
  onName(path: string): void;
  onCancel(): void;
}

export function NamePrompt({ path, onName, onCancel }: NamePromptProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.setSelectionRange(path.length, path.length);
  }, [path]);
  const submit = (event: Event): void => {
    event.preventDefault();
    onName(input.current?.value ?? '');
  };
  return (
    <form class="editor-prompt" onSubmit={submit}>
      <label>
        File Name to Write:
        <input
          ref={input}
          defaultValue={path}
          required
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={(event) => cancels(event) && onCancel()}
        />
      </label>
    </form>
  );
}
