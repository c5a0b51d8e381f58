import { proxy } from 'comlink';
import type { EditText } from '#engine/shell/host.ts';
import { isPlainPipeline } from '#engine/shell/plain-line.ts';
import { type RemoteSession, stopEngine } from '../worker/client.ts';
import type { SessionStore } from '../worker/store.ts';
import type { Backend } from './repl.ts';

type RemoteShell = Awaited<ReturnType<RemoteSession['openShell']>>;

/** How long a command gets to end by itself after Ctrl-C, in milliseconds. */
const PATIENCE = 2000;

export interface BackendOptions {
  readonly editText: EditText;
  /** The worker had to be stopped. */
  onStopped(): void;
  onFailed(reason: string): void;
}

/** The shell of a session, which is opened again whenever the worker is a new one. */
export class WorkerBackend implements Backend {
  readonly #store: SessionStore;
  readonly #options: BackendOptions;
  readonly #shells = new WeakMap<RemoteSession, Promise<RemoteShell>>();
  #watchdog?: ReturnType<typeof setTimeout>;
  #isRunning = false;
  #isWarm = false;
  /** What the latest command left. Each call to the worker can cost a frame, so it comes with the command's end. */
  #prompt?: string;

  constructor(store: SessionStore, options: BackendOptions) {
    this.#store = store;
    this.#options = options;
  }

  /** Gives nothing if the call failed, which the store then reports. */
  call<T>(action: (shell: RemoteShell) => Promise<T>): Promise<T | undefined> {
    return this.#store.call(async (session) => {
      const shell = this.#shells.get(session) ?? this.#open(session);
      this.#shells.set(session, shell);
      shell.catch(() => this.#shells.delete(session));
      return action(await shell);
    });
  }

  /** For a reader's first key. The worker has nothing else to do until they press Enter. */
  warmUp(): void {
    if (!this.#isWarm) this.call((shell) => shell.warmUp());
    this.#isWarm = true;
  }

  prompt: Backend['prompt'] = async () => {
    const known = this.#prompt;
    this.#prompt = undefined;
    return known ?? (await this.call((shell) => shell.prompt())) ?? '# ';
  };

  isComplete: Backend['isComplete'] = async (input) =>
    isPlainPipeline(input) || ((await this.call((shell) => shell.isComplete(input))) ?? true);

  complete: Backend['complete'] = async (line) =>
    (await this.call((shell) => shell.complete(line))) ?? { insert: '', matches: [] };

  notYetRun: Backend['notYetRun'] = async (scripts) => (await this.call((shell) => shell.notYetRun(scripts))) ?? [];

  run: Backend['run'] = async (script, show, options) => {
    this.#isRunning = true;
    this.#prompt = await this.call((shell) => shell.runToPrompt(script, proxy(show), options));
    // The prompt's own call is about to clear it from the frame.
    if (this.#store.error) this.#options.onFailed(this.#store.error);
    this.#isRunning = false;
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  };

  /** A worker that is busy in one long step never hears this, so it has only a while to answer. */
  interrupt: Backend['interrupt'] = async () => {
    if (!this.#isRunning) return;
    this.#watchdog ??= setTimeout(() => {
      this.#options.onStopped();
      stopEngine();
    }, PATIENCE);
    await this.call((shell) => shell.interrupt());
  };

  async #open(session: RemoteSession): Promise<RemoteShell> {
    const shell = await session.openShell();
    await shell.useEditor(proxy(this.#options.editText));
    return shell;
  }
}
