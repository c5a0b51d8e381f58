import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import { proxy } from 'comlink';
import type { EditRequest } from '#engine/shell/host.ts';
import type { SiteStrings } from '../i18n/index.ts';
import type { SessionStore } from '../worker/store.ts';
import { type Backend, Repl } from './repl.ts';

/** The same in both themes, and matched by dock.css. */
const THEME = {
  background: '#0d1416',
  foreground: '#dbe4e2',
  cursor: '#ffc24b',
  selectionBackground: '#2b5b56',
  cyan: '#5fd4c4',
  brightBlack: '#9aaba9',
};

/** One session's screen. It keeps its text and history while the dock shows another session, or is closed. */
export class Console {
  readonly #element = document.createElement('div');
  readonly #terminal: Terminal;
  readonly #fit = new FitAddon();
  readonly #store: SessionStore;
  readonly #words: SiteStrings['terminal'];
  #repl?: Promise<Repl | undefined>;

  constructor(store: SessionStore, words: SiteStrings['terminal']) {
    this.#store = store;
    this.#words = words;
    this.#terminal = new Terminal({
      theme: THEME,
      fontFamily: getComputedStyle(document.body).getPropertyValue('--font-mono'),
      fontSize: matchMedia('(max-width: 40rem)').matches ? 12 : 13,
      lineHeight: 1.25,
      convertEol: true,
      scrollback: 5000,
    });
    this.#terminal.loadAddon(this.#fit);
    this.#terminal.onData((data) => this.input(data));
    let wasEscape = false;
    this.#terminal.attachCustomKeyEventHandler((event) => {
      if (event.type !== 'keydown') return event.key !== 'Tab';
      const leaves = event.key === 'Tab' && (wasEscape || event.shiftKey);
      const isClipboard = event.ctrlKey && (event.key === 'v' || (event.key === 'c' && this.#terminal.hasSelection()));
      wasEscape = event.key === 'Escape';
      // What xterm declines, the browser handles.
      return !leaves && !isClipboard;
    });
    new ResizeObserver(() => this.#fit.fit()).observe(this.#element);
  }

  mount(parent: HTMLElement): void {
    parent.replaceChildren(this.#element);
    if (!this.#terminal.element) this.#terminal.open(this.#element);
    this.#fit.fit();
    this.#focus();
  }

  async input(data: string): Promise<void> {
    await (await this.#start())?.input(data);
  }

  async interrupt(): Promise<void> {
    await (await this.#repl)?.interrupt();
  }

  async play(replay: readonly string[] = [], run?: string): Promise<void> {
    this.#terminal.scrollToBottom();
    await (await this.#start())?.play(replay, run);
  }

  async #edit(request: EditRequest): Promise<string | undefined> {
    const saved = await (await import('../editor/editor.tsx')).openEditor(request);
    this.#focus();
    return saved;
  }

  #focus(): void {
    // On a phone, focus would raise the keyboard over the output.
    if (matchMedia('(pointer: fine)').matches) this.#terminal.focus();
  }

  #start(): Promise<Repl | undefined> {
    this.#repl ??= this.#connect();
    return this.#repl;
  }

  async #connect(): Promise<Repl | undefined> {
    const terminal = this.#terminal;
    terminal.write(`\x1b[90m${this.#words.loading}\x1b[0m`);
    const shell = await this.#store.call((session) => session.openShell());
    terminal.write('\r\x1b[K');
    if (!shell) {
      this.#repl = undefined;
      return undefined;
    }
    terminal.write(`\x1b[90m${this.#words.welcome}\x1b[0m\n`);
    await shell.useEditor(proxy((request: EditRequest) => this.#edit(request)));
    const print = (text: string): void => repl.print(text);
    const backend: Backend = {
      prompt: () => shell.prompt(),
      isComplete: (input) => shell.isComplete(input),
      complete: (line) => shell.complete(line),
      notYetRun: (scripts) => shell.notYetRun(scripts),
      run: (script, options) => shell.run(script, proxy(print), options),
      interrupt: () => shell.interrupt(),
    };
    const repl = new Repl(terminal, backend, (error) => this.#store.fail(error));
    return repl;
  }
}
