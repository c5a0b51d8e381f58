// What `vi`, `nano` and `kubectl edit` open. It loads only then.
import { indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { linter, lintGutter } from '@codemirror/lint';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { Vim, vim } from '@replit/codemirror-vim';
import { minimalSetup } from 'codemirror';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EditRequest } from '#engine/shell/host.ts';
import { siteStrings } from '../i18n/index.ts';
import { Button } from '../widgets/kit/controls.tsx';
import styles from './editor.css?inline';
import { yamlProblems } from './problems.ts';

const words = siteStrings(document.documentElement.lang).editor;

function Editor({ path, text, keys, onClose }: EditRequest & { onClose(saved?: string): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const saved = useRef<string>();
  const [notice, setNotice] = useState('');

  const current = (): string => view.current?.state.doc.toString() ?? text;
  const close = (): void => dialog.current?.close();
  function save(): boolean {
    saved.current = current();
    setNotice(words.written);
    return true;
  }
  function saveAndClose(): void {
    save();
    close();
  }
  function quit(): boolean {
    if (current() === (saved.current ?? text.replace(/\r\n?/g, '\n'))) close();
    else setNotice(words.unsaved[keys]);
    return true;
  }

  useLayoutEffect(() => {
    Vim.defineEx('write', 'w', save);
    Vim.defineEx('quit', 'q', (_, { argString }) => (argString?.includes('!') ? close() : quit()));
    Vim.defineEx('wq', 'wq', saveAndClose);
    Vim.defineEx('xit', 'x', saveAndClose);
    Vim.map('ZZ', ':x<CR>', 'normal');
    const nano = keymap.of([
      { key: 'Ctrl-o', run: save },
      { key: 'Ctrl-s', run: save },
      { key: 'Ctrl-x', run: quit },
    ]);
    dialog.current?.showModal();
    view.current = new EditorView({
      doc: text,
      parent: pane.current ?? undefined,
      extensions: [
        keys === 'vim' ? vim({ status: true }) : nano,
        minimalSetup,
        lineNumbers(),
        keymap.of([indentWithTab]),
        oneDark,
        /\.(ya?ml|json)$/.test(path) ? [yaml(), linter(yamlProblems), lintGutter()] : [],
        EditorView.contentAttributes.of({ 'aria-label': path }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && setNotice('')),
      ],
    });
    view.current.focus();
    return () => view.current?.destroy();
  }, []);

  return (
    <dialog
      class="editor"
      ref={dialog}
      aria-label={words.name}
      onClose={() => onClose(saved.current)}
      // Escape is one of vim's keys, and must not throw the text away.
      onKeyDown={(event) => event.key === 'Escape' && event.preventDefault()}
      onCancel={(event) => event.preventDefault()}
    >
      <style>{styles}</style>
      <header>
        <code>{path}</code>
        <Button variant="quiet" onClick={close}>
          {words.discard}
        </Button>
        <Button onClick={saveAndClose}>{words.save}</Button>
      </header>
      <div class="editor-text" ref={pane} />
      <footer role="status">{notice || words.keys[keys]}</footer>
    </dialog>
  );
}

/** Resolves, once the editor closes, to the text that was last saved in it. */
export function openEditor(request: EditRequest): Promise<string | undefined> {
  const root = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    const onClose = (saved?: string): void => {
      render(null, root);
      root.remove();
      resolve(saved);
    };
    render(<Editor {...request} onClose={onClose} />, root);
  });
}
