import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import type { EditRequest, Saves } from '#engine/shell/host.ts';
import type { RunOptions } from '../worker/shell-session.ts';
import type { SessionStore } from '../worker/store.ts';
import { WorkerBackend } from './backend.ts';
import { shareWidths } from './cells.ts';
import type { Words } from './console-strings.ts';
import { type Pace, Repl, type Screen } from './repl.ts';
import { SpokenLog } from './spoken-log.ts';

/** The same in both themes, and matched by terminal.css. */
const THEME = {
  background: '#0d1416',
  foreground: '#dbe4e2',
  cursor: '#ffc24b',
  selectionBackground: '#2b5b56',
  cyan: '#5fd4c4',
  brightBlack: '#9aaba9',
};

/** How long the picture may wait for a command's output, in milliseconds. */
const HEAD_START = 120;

/** One session's screen. It keeps its text and history while the dock shows another session, or is closed. */
export class Console {
  readonly backend: WorkerBackend;
  /** The reader pressed a key, or pasted. */
  onInput: () => void = () => {};
  readonly #log: SpokenLog;
  readonly #element = document.createElement('div');
  readonly #terminal: Terminal;
  readonly #fit = new FitAddon();
  readonly #store: SessionStore;
  readonly #words: Words;
  #repl?: Promise<Repl | undefined>;

  constructor(store: SessionStore, words: Words) {
    this.#store = store;
    this.#words = words;
    this.#log = new SpokenLog(words);
    this.backend = new WorkerBackend(store, {
      editText: (request) => this.#edit(request),
      onStopped: () => this.note(words.stopped),
      onFailed: (reason) => this.note(words.failed(reason)),
    });
    Terminal.strings.promptLabel = words.input;
    this.#terminal = new Terminal({
      theme: THEME,
      fontFamily: getComputedStyle(document.body).getPropertyValue('--font-mono'),
      fontSize: matchMedia('(max-width: 40rem)').matches ? 12 : 13,
      lineHeight: 1.25,
      convertEol: true,
      scrollback: 5000,
      reflowCursorLine: true,
      allowProposedApi: true,
    });
    shareWidths(this.#terminal);
    this.#terminal.onResize(async () => (await this.#repl)?.redraw());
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

  /** `hintId` names the element that says how to leave by keyboard. */
  mount(parent: HTMLElement, hintId: string): void {
    parent.replaceChildren(this.#element, this.#log.element);
    if (!this.#terminal.element) this.#terminal.open(this.#element);
    this.#terminal.textarea?.setAttribute('aria-describedby', hintId);
    this.#fit.fit();
  }

  dispose(): void {
    this.#terminal.dispose();
  }

  async input(data: string): Promise<void> {
    this.onInput();
    if (data.length === 1 && data > ' ') this.backend.warmUp();
    const done = this.#start().then((repl) => repl?.input(data));
    if (data === '\r') this.#drawFirst(done);
    await done;
  }

  async note(text: string): Promise<void> {
    (await this.#start())?.note(text);
  }

  async interrupt(): Promise<void> {
    await (await this.#repl)?.interrupt();
  }

  async play(replay: readonly string[] = [], run?: string): Promise<void> {
    this.#terminal.scrollToBottom();
    await (await this.#start())?.play(replay, run);
  }

  async enter(script: string, options?: RunOptions, pace?: Pace): Promise<void> {
    this.#terminal.scrollToBottom();
    await (await this.#start())?.enter(script, options, pace);
  }

  focus(): void {
    // On a phone, focus would raise the keyboard over the output.
    if (matchMedia('(pointer: fine)').matches) this.#terminal.focus();
  }

  /** The reader is looking at the terminal, and laying the picture out takes longer than most commands. */
  #drawFirst(done: Promise<void>): void {
    const released = new Promise((resolve) => {
      setTimeout(resolve, HEAD_START);
      done.then(() => this.#terminal.write('', () => requestAnimationFrame(() => setTimeout(resolve))));
    });
    this.#store.holdBack(released);
  }

  async #edit(request: EditRequest): Promise<Saves> {
    const saved = await (await import('../editor/editor.tsx')).openEditor(request);
    this.focus();
    return saved;
  }

  #start(): Promise<Repl | undefined> {
    this.#repl ??= this.#connect();
    return this.#repl;
  }

  async #connect(): Promise<Repl | undefined> {
    const [terminal, words] = [this.#terminal, this.#words];
    terminal.write(`\x1b[90m${words.loading}\x1b[0m`);
    const isOpen = await this.backend.call(async () => true);
    terminal.write('\r\x1b[K');
    if (!isOpen) {
      this.#repl = undefined;
      return undefined;
    }
    const screen: Screen = {
      get cols() {
        return terminal.cols;
      },
      write: (text, onDrawn) => terminal.write(text, onDrawn),
      speak: (text) => this.#log.add(text),
    };
    const repl = new Repl(screen, this.backend, {
      onError: (error) => this.#store.fail(error),
      dropped: words.dropped,
    });
    // The welcome suggests `why`, which an exam does not have.
    if (!this.#store.source.withheld?.includes('why')) repl.note(words.welcome);
    return repl;
  }
}
