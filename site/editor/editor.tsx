// What `vi`, `nano` and `kubectl edit` open. It loads only then.
import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { yaml } from '@codemirror/lang-yaml';
import { linter, lintGutter } from '@codemirror/lint';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, keymap } from '@codemirror/view';
import { minimalSetup } from 'codemirror';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { EditRequest, Saves } from '#engine/shell/host.ts';
import { translate } from '../i18n/index.ts';
import { KeyRow } from '../terminal/KeyRow.tsx';
import { Button } from '../widgets/kit/controls.tsx';
import { Buffer } from './buffer.ts';
import styles from './editor.css?inline';
import { NamePrompt, nanoKeys, SavePrompt } from './nano-keys.tsx';
import { yamlProblems } from './problems.ts';
import { strings } from './strings.ts';
import { vimKeys } from './vim-keys.ts';

const words = translate(strings, document.documentElement.lang);
const KEYS = ['Escape', 'Tab', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', '-', ':'];

type Prompt = { readonly asks: 'save' } | { readonly asks: 'name'; readonly thenCloses: boolean };

/** Does what the key would, for a keyboard that lacks it. */
function press(view: EditorView, key: string): void {
  const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
  const target = view.dom.querySelector('.cm-vim-panel input') ?? view.contentDOM;
  if (!target.dispatchEvent(event) || key.length > 1) return;
  if (target instanceof HTMLInputElement) target.value += key;
  else view.dispatch(view.state.replaceSelection(key));
}

function Editor({ request, onClose }: { request: EditRequest; onClose(saves: Saves): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const buffer = useMemo(() => new Buffer(request), [request]);
  const [notice, setNotice] = useState('');
  const [prompt, setPrompt] = useState<Prompt>();

  const current = (): string => view.current?.state.doc.toString() ?? request.text;
  const close = (): void => dialog.current?.close();
  function write(path = buffer.path, renames = false): boolean {
    if (path !== '') buffer.save(current(), path, renames);
    setNotice(path === '' ? 'E32: No file name' : words.written);
    return path !== '';
  }
  function save(thenCloses: boolean): void {
    if (buffer.path === '') setPrompt({ asks: 'name', thenCloses });
    else if (write() && thenCloses) close();
  }
  function dismissPrompt(): void {
    setPrompt(undefined);
    view.current?.focus();
  }

  useLayoutEffect(() => {
    const keys =
      request.keys === 'vim'
        ? vimKeys({
            write,
            quit: (isForced) =>
              isForced || buffer.isSavedAs(current())
                ? close()
                : setNotice('E37: No write since last change (add ! to override)'),
            notSimulated: (option) => setNotice(words.noOption(option)),
          })
        : nanoKeys({
            save: () => save(false),
            writeOut: () => setPrompt({ asks: 'name', thenCloses: false }),
            exit: () => (buffer.isSavedAs(current()) ? close() : setPrompt({ asks: 'save' })),
          });
    dialog.current?.showModal();
    const editor = new EditorView({
      doc: request.text,
      parent: pane.current ?? undefined,
      extensions: [
        keys,
        minimalSetup,
        keymap.of([indentWithTab]),
        oneDark,
        /\.(ya?ml|json)$/.test(request.path) ? [yaml(), linter(yamlProblems), lintGutter()] : [],
        /\.[cm]?js$/.test(request.path) ? javascript() : [],
        EditorView.contentAttributes.of({ 'aria-label': request.path || words.newFile, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && setNotice('')),
      ],
    });
    const { doc } = editor.state;
    const anchor = doc.line(Math.max(1, Math.min(request.line ?? 1, doc.lines))).from;
    editor.dispatch({ selection: { anchor }, scrollIntoView: true });
    editor.focus();
    view.current = editor;
    // Nothing reaches the file until the editor closes.
    const warn = (event: Event): void => {
      if (buffer.saves.length > 0 || !buffer.isSavedAs(current())) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      editor.destroy();
    };
  }, []);

  return (
    <dialog
      class="editor"
      ref={dialog}
      aria-label={words.name}
      onClose={() => onClose(buffer.saves)}
      onKeyDown={(event) => {
        // Ctrl-K would open the site's search. Escape is one of vim's keys, and must not throw the text away.
        event.stopPropagation();
        if (event.key === 'Escape') event.preventDefault();
      }}
      onCancel={(event) => event.preventDefault()}
    >
      <style>{styles}</style>
      <header>
        <code>{buffer.path || words.newFile}</code>
        <Button variant="quiet" onClick={close}>
          {words.discard}
        </Button>
        <Button onClick={() => save(true)}>{words.save}</Button>
      </header>
      <div class="editor-text" ref={pane} />
      {prompt?.asks === 'save' && (
        <SavePrompt onYes={() => setPrompt({ asks: 'name', thenCloses: true })} onNo={close} onCancel={dismissPrompt} />
      )}
      {prompt?.asks === 'name' && (
        <NamePrompt
          path={buffer.path}
          onName={(path) => (write(path, true) && prompt.thenCloses ? close() : dismissPrompt())}
          onCancel={dismissPrompt}
        />
      )}
      <footer role="status">{notice || words.keys[request.keys]}</footer>
      <KeyRow keys={KEYS} onPress={(key) => view.current && press(view.current, key)} />
    </dialog>
  );
}

/** Resolves, once the editor closes, to what was saved in it. */
export function openEditor(request: EditRequest): Promise<Saves> {
  const root = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    const onClose = (saves: Saves): void => {
      render(null, root);
      root.remove();
      resolve(saves);
    };
    render(<Editor request={request} onClose={onClose} />, root);
  });
}
