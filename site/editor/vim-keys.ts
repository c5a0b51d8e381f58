import { insertNewline } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import { Compartment, EditorState, type Extension, Prec } from '@codemirror/state';
import { type EditorView, highlightWhitespace, keymap, lineNumbers } from '@codemirror/view';
import { Vim, vim } from '@replit/codemirror-vim';

export interface VimHost {
  /** Says whether it wrote. */
  write(path?: string): boolean;
  quit(isForced: boolean): void;
  notSimulated(option: string): void;
}

/** What each option of `:set` adds while it is on. Tab always indents with spaces, and YAML is always highlighted. */
const OPTIONS: readonly (readonly [names: readonly string[], on: (size: number) => Extension])[] = [
  [['number', 'nu'], () => lineNumbers()],
  [['list'], () => highlightWhitespace()],
  [['shiftwidth', 'sw', 'softtabstop', 'sts'], (size) => indentUnit.of(' '.repeat(size))],
  [['tabstop', 'ts'], (size) => EditorState.tabSize.of(size)],
  [['paste'], () => Prec.high(keymap.of([{ key: 'Enter', run: insertNewline }]))],
  [['expandtab', 'et', 'autoindent', 'ai'], () => []],
];
const compartments = OPTIONS.map(() => new Compartment());

/** Gives the words that it did not understand. */
function set(view: EditorView, words: readonly string[]): string[] {
  return words.filter((word) => {
    const [, off, name = '', size = '2'] = /^(no)?([a-z]+)(?:=([1-9]))?$/.exec(word) ?? [];
    const index = OPTIONS.findIndex(([names]) => names.includes(name));
    const extension = OPTIONS[index]?.[1](Number(size));
    const isAlwaysOn = Array.isArray(extension) && extension.length === 0;
    if (!extension || (off && isAlwaysOn)) return true;
    view.dispatch({ effects: compartments[index]?.reconfigure(off ? [] : extension) });
    return false;
  });
}

export function vimKeys(host: VimHost): Extension {
  const pathIn = (text = ''): string | undefined => text.replace(/^!/, '').trim() || undefined;
  const writeAndQuit = (_: unknown, { argString }: { argString?: string }): void => {
    if (host.write(pathIn(argString))) host.quit(true);
  };
  Vim.defineEx('write', 'w', (_, { argString }) => host.write(pathIn(argString)));
  Vim.defineEx('wq', 'wq', writeAndQuit);
  Vim.defineEx('wqall', 'wqa', writeAndQuit);
  Vim.defineEx('xit', 'x', writeAndQuit);
  Vim.defineEx('quit', 'q', (_, { argString }) => host.quit(Boolean(argString?.includes('!'))));
  Vim.defineEx('qall', 'qa', (_, { argString }) => host.quit(Boolean(argString?.includes('!'))));
  Vim.defineEx('set', 'se', ({ cm6 }, { args = [] }) => {
    const unknown = set(cm6, args);
    if (unknown.length > 0) host.notSimulated(unknown.join(' '));
  });
  Vim.map('ZZ', ':x<CR>', 'normal');
  Vim.map('ZQ', ':q!<CR>', 'normal');
  // vim's own regular expressions, and not JavaScript's.
  Vim.setOption('pcre', false);
  return [vim({ status: true }), compartments.map((each, index) => each.of(index === 0 ? lineNumbers() : []))];
}
