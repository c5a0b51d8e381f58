import type { Completion } from '#engine/shell/complete.ts';
import { CLEAR_SCREEN, showControls } from '#engine/shell/screen-text.ts';
import type { Output } from '../worker/output.ts';
import type { RunOptions } from '../worker/shell-session.ts';
import { inColumns } from './columns.ts';
import { LineEditor, splitKeys } from './line-editor.ts';

/** A shell, as seen from the other side of the worker. */
export interface Backend {
  prompt(): Promise<string>;
  isComplete(input: string): Promise<boolean>;
  complete(line: string): Promise<Completion>;
  notYetRun(scripts: readonly string[]): Promise<string[]>;
  run(script: string, show: (output: Output) => Promise<void>, options?: RunOptions): Promise<unknown>;
  interrupt(): Promise<void>;
}

export interface Screen {
  readonly cols: number;
  write(text: string, onDrawn?: () => void): void;
  /** Tells a screen reader, which does not see the screen. */
  speak(text: string): void;
}

export interface ReplOptions {
  onError(error: unknown): void;
  /** The words for output that came faster than it could be shown. */
  dropped(characters: number): string;
}

/** Resolves when the next key is due, or to false if the typing is to be given up. */
export type Pace = () => Promise<boolean>;

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_L = '\x0c';
const CONTINUATION = '> ';
/** How many characters a command may be ahead of the screen before it has to wait. */
const MAX_UNDRAWN = 20_000;
/** Stands for a Tab that was typed, which completes. One inside a paste is text. */
const TYPED_TAB = 'Tab';

/** Reads commands and runs them one at a time. Keys that arrive meanwhile, as in a paste, wait their turn. */
export class Repl {
  readonly #screen: Screen;
  readonly #backend: Backend;
  readonly #options: ReplOptions;
  readonly #editor = new LineEditor();
  #keys: string[] = [];
  /** The lines so far of a command that is not complete. */
  #lines: string[] = [];
  #work: Promise<void> = Promise.resolve();
  #isRunning = false;
  #isMidLine = false;
  #undrawn = 0;

  constructor(screen: Screen, backend: Backend, options: ReplOptions) {
    this.#screen = screen;
    this.#backend = backend;
    this.#options = options;
    this.#enqueue(() => this.#prompt());
  }

  /** Prints a remark of the page's own, above the line that is being typed. */
  note(text: string): void {
    const [editor, screen] = [this.#editor, this.#screen];
    const line = `\x1b[90m${showControls(text)}\x1b[0m\n`;
    if (this.#isRunning) screen.write((this.#isMidLine ? '\n' : '') + line);
    else screen.write(editor.erase(screen.cols) + line + editor.draw(screen.cols));
    this.#isMidLine = false;
    screen.speak(text);
  }

  /** Call it after the screen has changed its width. */
  redraw(): void {
    if (!this.#isRunning) this.#screen.write(this.#editor.draw(this.#screen.cols));
  }

  /** Takes what was typed or pasted, and resolves once it has been dealt with. */
  input(data: string): Promise<void> {
    if (data === CTRL_C && this.#isRunning) return this.interrupt();
    this.#keys = this.#keys.concat(data === '\t' ? [TYPED_TAB] : splitKeys(data));
    return this.#enqueue(() => this.#readKeys());
  }

  /** Ends the running command, if there is one, and drops what was typed ahead. */
  async interrupt(): Promise<void> {
    if (!this.#isRunning) return;
    this.#keys = [];
    this.#print('^C');
    await this.#backend.interrupt();
  }

  /** Runs an example's commands as if they had been typed. A line that the reader had begun comes back after. */
  play(replay: readonly string[], run: string | undefined): Promise<void> {
    if (run !== undefined) this.interrupt();
    return this.#enqueue(async () => {
      const missing = await this.#backend.notYetRun(replay);
      for (const script of missing) await this.#enter(script, { isExample: true, isInstant: true });
      if (run !== undefined) await this.#enter(run, { isExample: true });
    });
  }

  /** Runs one command as if it had been typed: at once, or key by key if it has a `pace`. */
  enter(script: string, options?: RunOptions, pace?: Pace): Promise<void> {
    return this.#enqueue(() => this.#enter(script, options, pace));
  }

  async #enter(script: string, options?: RunOptions, pace?: Pace): Promise<void> {
    const [editor, screen] = [this.#editor, this.#screen];
    const draft = editor.text;
    const prompt = showControls(await this.#backend.prompt());
    screen.write(editor.erase(screen.cols));
    for (const [index, line] of showControls(script.trimEnd()).split('\n').entries()) {
      editor.begin(index === 0 ? prompt : CONTINUATION, pace ? '' : line);
      if (pace && !(await this.#type(line, pace))) {
        screen.write(editor.finish(screen.cols, '^C'));
        return this.#prompt(draft);
      }
      screen.write(editor.finish(screen.cols));
    }
    screen.speak(script);
    await this.#run(script, options);
    await this.#prompt(draft);
  }

  async #type(line: string, pace: Pace): Promise<boolean> {
    for (const character of line) {
      if (!(await pace())) return false;
      this.#editor.press(character);
      this.#screen.write(this.#editor.draw(this.#screen.cols));
    }
    return true;
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    this.#work = this.#work.then(job).catch(this.#options.onError);
    return this.#work;
  }

  async #readKeys(): Promise<void> {
    const editor = this.#editor;
    const screen = this.#screen;
    for (let key = this.#keys.shift(); key !== undefined; key = this.#keys.shift()) {
      if (key === '\r') await this.#submit();
      else if (key === TYPED_TAB) await this.#complete();
      else if (key === CTRL_L) screen.write(editor.erase(screen.cols) + CLEAR_SCREEN);
      else if (key === CTRL_C) {
        screen.write(editor.finish(screen.cols, '^C'));
        await this.#prompt();
      } else if (key === CTRL_D && editor.text === '' && this.#lines.length === 0) this.#keys.unshift(...'exit\r');
      else this.#press(key);
    }
    screen.write(editor.draw(screen.cols));
  }

  /** A screen reader echoes typing by itself, but not a line that history puts there. */
  #press(key: string): void {
    const before = this.#editor.text;
    this.#editor.press(key);
    const { text } = this.#editor;
    if (Math.abs(text.length - before.length) > key.length || (key < ' ' && text !== before)) this.#screen.speak(text);
  }

  #print(text: string, onDrawn?: () => void): void {
    if (text !== '') this.#isMidLine = !text.endsWith('\n');
    this.#screen.write(showControls(text), onDrawn);
  }

  #show({ clears, dropped, text }: Output): Promise<void> {
    if (clears) {
      this.#screen.write(CLEAR_SCREEN);
      this.#isMidLine = false;
    }
    this.#screen.speak(text);
    this.#undrawn += text.length;
    const drawn = new Promise<void>((resolve) => this.#print(text, resolve)).then(() => {
      this.#undrawn -= text.length;
    });
    // After the text, or it would scroll out of reach.
    if (dropped > 0) this.note(this.#options.dropped(dropped));
    return this.#undrawn > MAX_UNDRAWN ? drawn : Promise.resolve();
  }

  async #complete(): Promise<void> {
    const editor = this.#editor;
    const { cols } = this.#screen;
    editor.endSearch();
    // The lines of a heredoc are not commands.
    if (this.#lines.some((line) => line.includes('<<'))) return;
    const { insert, matches } = await this.#backend.complete(
      [...this.#lines, editor.beforeCursor].join('\n').replaceAll('\\\n', ''),
    );
    for (const character of insert) editor.press(character);
    if (insert !== '') this.#screen.speak(editor.text);
    else if (matches.length > 1) {
      const list = showControls(inColumns(matches, cols));
      this.#screen.write(editor.finish(cols) + list);
      this.#screen.speak(list);
    }
  }

  async #submit(): Promise<void> {
    this.#screen.write(this.#editor.finish(this.#screen.cols));
    this.#lines.push(this.#editor.text);
    const script = this.#lines.join('\n');
    if (!(await this.#backend.isComplete(script))) return this.#editor.begin(CONTINUATION);
    if (script.trim() !== '') await this.#run(script);
    await this.#prompt();
  }

  async #run(script: string, options?: RunOptions): Promise<void> {
    this.#editor.remember(script.trimEnd());
    this.#isRunning = true;
    await this.#backend.run(script, (output) => this.#show(output), options).catch(this.#options.onError);
    this.#isRunning = false;
    // The prompt redraws its whole row, which would wipe out output that has no final newline.
    if (this.#isMidLine) this.#print('\n');
  }

  async #prompt(text = ''): Promise<void> {
    this.#lines = [];
    this.#editor.begin(showControls(await this.#backend.prompt()), text);
    this.#screen.write(this.#editor.draw(this.#screen.cols));
  }
}
