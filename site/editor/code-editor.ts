// A code editor that sits in the page. It loads on first use.
import { syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';

export interface CodeFile {
  /** Each id has its own undo history. */
  readonly id: string;
  readonly text: string;
  readonly isReadOnly: boolean;
  readonly faultLine?: number;
}

interface Options {
  readonly label: string;
  readonly language: Extension;
  onChange(text: string): void;
  onSubmit(): void;
}

export interface CodeEditor {
  show(file: CodeFile): void;
  /** Puts the cursor at a point of the screen, if given one. */
  focus(point?: { x: number; y: number }): void;
  readonly scroller: HTMLElement;
  destroy(): void;
}

const FAULT = Decoration.line({ class: 'code-fault' });

export function createCodeEditor(parent: HTMLElement, { label, language, onChange, onSubmit }: Options): CodeEditor {
  const marks = new Compartment();
  const states = new Map<string, EditorState>();
  const view = new EditorView({ parent });
  let shown: CodeFile | undefined;
  const submit = (): boolean => {
    onSubmit();
    return true;
  };
  // Tab is not bound, so it moves the focus on, as everywhere else in the page.
  const extensions: Extension = [
    keymap.of([{ key: 'Mod-Enter', run: submit }]),
    minimalSetup,
    lineNumbers(),
    language,
    syntaxHighlighting(classHighlighter),
    marks.of([]),
    // Editable text takes the focus anyway, but axe needs a tabindex to see that the keyboard can scroll it.
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  return {
    show(file) {
      if (shown) states.set(shown.id, view.state);
      const kept = states.get(file.id);
      const state =
        kept?.doc.toString() === file.text
          ? kept
          : EditorState.create({ doc: file.text, extensions: [extensions, EditorState.readOnly.of(file.isReadOnly)] });
      const isOther = state !== view.state;
      if (isOther) view.setState(state);
      if (isOther || file.faultLine !== shown?.faultLine) {
        const at = file.faultLine ? state.doc.line(Math.min(file.faultLine, state.doc.lines)).from : undefined;
        const mark = at === undefined ? [] : EditorView.decorations.of(Decoration.set(FAULT.range(at)));
        view.dispatch({ effects: marks.reconfigure(mark) });
        // Only the editor scrolls: the reader may be looking at another part of the page.
        if (at !== undefined) view.scrollDOM.scrollTop = view.lineBlockAt(at).top - view.scrollDOM.clientHeight / 2;
      }
      shown = file;
    },
    focus(point) {
      if (point) view.dispatch({ selection: { anchor: view.posAtCoords(point, false) } });
      view.focus();
    },
    scroller: view.scrollDOM,
    destroy: () => view.destroy(),
  };
}
