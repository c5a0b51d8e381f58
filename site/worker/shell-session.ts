import { toBase64 } from '@exodus/bytes/base64.js';
import { HOUR } from '#engine/api/time.ts';
import type { Completion } from '#engine/shell/complete.ts';
import { type EditRequest, type EditText, filesAt, type Saves } from '#engine/shell/host.ts';
import { Shell } from '#engine/shell/shell.ts';
import { Folder } from './folder.ts';
import { type RunAction, RunRecorder } from './journal.ts';
import { type Output, OutputPump } from './output.ts';
import type { Session } from './session.ts';
import { warmUp } from './warm-up.ts';

/** kubectl's "forever" is a week. A wait that long has no end to jump to. */
const OPEN_ENDED = 144 * HOUR;
/** How much of a command's output the widget repeats. */
const MAX_ECHO = 4000;

export interface RunOptions {
  /** It is one of the page's example commands, which a session replays only once. */
  readonly isExample?: boolean;
  /** Nobody is watching, so nothing waits for the visible clock. */
  readonly isInstant?: boolean;
  /** It is run again as it once was: at that time, with those edits, and up to that Ctrl-C. */
  readonly replays?: RunAction;
}

/** The terminal's side of a session: bash on the same cluster, history and clock as the widget. */
export class ShellSession {
  readonly #session: Session;
  readonly #shell: Shell;
  readonly #folder: Folder;
  #output = new OutputPump(() => {});
  /** The start of what is on the screen, which the widget repeats. */
  #echo = '';
  #editText: EditText = async () => [];
  #running?: AbortController;
  #recorder?: RunRecorder;
  #isLive = true;
  #replay?: { readonly end: number; readonly saves: Saves[] };
  /** Asks again whether the wait in progress is over. */
  #poll?: () => void;

  constructor(session: Session, withheld?: readonly string[]) {
    this.#session = session;
    this.#folder = new Folder(session.firstFiles);
    session.files = filesAt(this.#folder, '/');
    const isLive = (): boolean => this.#isLive;
    this.#shell = new Shell({
      cluster: () => session.cluster,
      files: this.#folder,
      withheld,
      write: (text) => {
        this.#echo += text.slice(0, MAX_ECHO - this.#echo.length);
        this.#output.write(text);
      },
      clearScreen: () => {
        this.#echo = '';
        this.#output.clear();
      },
      editText: (request) => this.#edit(request),
      clock: {
        get isLive() {
          return isLive();
        },
        waitUntil: (done, timeout) => this.#waitUntil(done, timeout),
      },
    });
    // A running command holds the cluster that it began with, so undo and reset must end it.
    session.onChange = (isReplaced) => (isReplaced ? this.interrupt() : this.#poll?.());
  }

  warmUp = warmUp;

  useEditor(editText: EditText): void {
    this.#editText = editText;
  }

  prompt(): string {
    return this.#shell.prompt;
  }

  isComplete(input: string): boolean {
    return this.#shell.isComplete(input);
  }

  complete(line: string): Promise<Completion> {
    return this.#shell.complete(line);
  }

  /** Those of an example's earlier commands that this cluster has not had. A repeated command counts each time. */
  notYetRun(scripts: readonly string[]): string[] {
    const ran = [...this.#session.ran];
    return scripts.filter((script) => !ran.includes(script) || !ran.splice(ran.indexOf(script), 1));
  }

  interrupt(): void {
    this.#running?.abort();
    this.#poll?.();
  }

  /** Runs one step of undo, and resolves once all its output has been written. */
  async run(script: string, show: (output: Output) => unknown, options: RunOptions = {}): Promise<number> {
    const session = this.#session;
    const { replays } = options;
    const start = session.scenario.snapshot.now;
    if (replays) await session.passUntil(replays.at);
    // One that ended by itself gets time to spare, in case a corrected engine takes longer over it.
    this.#replay = replays && {
      end: start + replays.end + (replays.isInterrupted ? 0 : HOUR),
      saves: [...(replays.saves ?? [])],
    };
    this.#echo = '';
    this.#output = new OutputPump(show);
    this.#running = new AbortController();
    this.#isLive = !options.isInstant;
    session.checkpoint();
    session.mark();
    session.backUp();
    if (options.isExample) session.ran = [...session.ran, script];
    session.isHeld = true;
    const { cluster } = session;
    const { signal } = this.#running;
    const recorder = new RunRecorder(script, () => cluster.sim.now - start, session.report.bind(session));
    this.#recorder = recorder;
    try {
      const status = await this.#shell.run(script, { signal });
      recorder.ended(signal.aborted);
      await this.#backUpFiles();
      if (session.cluster === cluster) {
        session.mark();
        await session.publish({ command: script, output: this.#echo, status });
      }
      await this.#output.drain();
      return status;
    } finally {
      session.isHeld = false;
    }
  }

  async runToPrompt(...given: Parameters<ShellSession['run']>): Promise<string> {
    await this.run(...given);
    return this.prompt();
  }

  /** The names of the files in the prompt's folder. */
  async listFiles(): Promise<string[]> {
    const here = await this.#shell.here();
    const names = await here.list('.').catch(() => []);
    const types = await Promise.all(names.map((name) => here.typeOf(name)));
    return names.filter((_, index) => types[index] === 'file');
  }

  async readFile(name: string): Promise<Uint8Array> {
    return (await this.#shell.here()).read(name);
  }

  /** Puts a file in the prompt's folder, and gives the name that it got: one that is there is never replaced. */
  async addFile(name: string, bytes: Uint8Array): Promise<string> {
    const here = await this.#shell.here();
    let free = name;
    for (let copy = 2; await here.typeOf(free); copy++) free = name.replace(/(?<=.)(\.[^.]*)?$/, `-${copy}$1`);
    await here.writeBytes(free, bytes);
    this.#session.report({ do: 'add', name: free, base64: toBase64(bytes) });
    await this.#backUpFiles();
    return free;
  }

  async #edit(request: EditRequest): Promise<Saves> {
    const saves = this.#replay ? (this.#replay.saves.shift() ?? []) : await this.#editText(request);
    this.#recorder?.saved(saves);
    return saves;
  }

  async #backUpFiles(): Promise<void> {
    const files = await this.#folder.readIfChanged();
    if (files) this.#session.backUp(files);
  }

  /** `sleep 300` and other waits with an end jump ahead. A watch, or a wait with no end, follows the visible clock. */
  async #waitUntil(done: () => boolean, timeout: number): Promise<boolean> {
    const session = this.#session;
    const { sim } = session.cluster;
    const end = sim.now + timeout;
    const follows = this.#isLive && timeout >= OPEN_ENDED && !this.#replay;
    const left = Math.max(0, (this.#replay?.end ?? Infinity) - sim.now);
    session.mark();
    const isDone = sim.runUntil(done, follows ? 0 : Math.min(timeout, left));
    if (!isDone && left < timeout) this.interrupt();
    this.#recorder?.waited();
    await session.publish();
    if (isDone || !follows) return isDone;
    session.isHeld = false;
    session.stopsWhen = done;
    await new Promise<void>((resolve) => {
      this.#poll = () => {
        this.#recorder?.waited();
        if (done() || sim.now >= end) resolve();
      };
      this.#poll();
      if (session.speed === 0) session.setSpeed(1);
    });
    this.#poll = undefined;
    session.stopsWhen = undefined;
    session.isHeld = true;
    return done();
  }
}
