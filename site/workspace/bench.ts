import { fromBase64 } from '@exodus/bytes/base64.js';
import { SECOND } from '#engine/api/time.ts';
import { translate } from '../i18n/index.ts';
import { Console } from '../terminal/console.ts';
import { strings as consoleStrings } from '../terminal/console-strings.ts';
import { actionsOf, type ClusterActions } from '../widgets/kit/use-cluster.ts';
import { stopEngine } from '../worker/client.ts';
import type { Action } from '../worker/journal.ts';
import { SessionStore } from '../worker/store.ts';
import type { SessionSource } from '../worker/worker.ts';
import { strings } from './strings.ts';

/** Real time for one step of a replay. A journal may come from a stranger's link, and hold an endless loop. */
const STEP_LIMIT = 20 * SECOND;

/** A cluster with its terminal, and the journal of all that was done to them. */
export class Bench {
  readonly store: SessionStore;
  readonly screen: Console;
  readonly cluster: ClusterActions;
  onAction: () => void = () => {};
  isClosed = false;

  constructor(source: SessionSource) {
    this.store = new SessionStore(source);
    this.screen = new Console(this.store, translate(consoleStrings, document.documentElement.lang));
    this.cluster = actionsOf(this.store);
    this.store.onAction = () => this.onAction();
  }

  get journal(): readonly Action[] {
    return this.store.journal;
  }

  /** Virtual milliseconds since the scenario opened. */
  get elapsed(): number {
    return Math.round((this.store.state?.elapsed ?? 0) * SECOND);
  }

  /** Lets time pass, without making that a step of undo. */
  passUntil(elapsed: number): Promise<void> {
    return this.store.call((session) => session.passUntil(elapsed));
  }

  /** Does a journal again, on the screen too, and says whether all of it was done. */
  async replay(journal: readonly Action[], elapsed: number): Promise<boolean> {
    await this.screen.play();
    const steps = [...journal.map((action) => () => this.#redo(action)), () => this.passUntil(elapsed)];
    for (const step of steps) {
      if (this.isClosed || this.store.error) return false;
      await this.#withinLimit(step);
    }
    return !this.store.error;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.onAction = () => {};
    await this.screen.interrupt();
    if (this.store.state?.speed) await this.cluster.setSpeed(0);
    this.screen.dispose();
  }

  async #withinLimit(step: () => Promise<unknown>): Promise<void> {
    let isStopped = false;
    const timer = setTimeout(() => {
      isStopped = true;
      stopEngine();
    }, STEP_LIMIT);
    await step().finally(() => clearTimeout(timer));
    if (isStopped) this.store.fail(translate(strings, document.documentElement.lang).tooSlow);
  }

  async #redo(action: Action): Promise<unknown> {
    if (action.do === 'run') return this.screen.enter(action.script, { replays: action });
    if (action.do === 'undo' || action.do === 'reset') return this.cluster[action.do]();
    if (action.do === 'add')
      return this.screen.backend.call((shell) => shell.addFile(action.name, fromBase64(action.base64)));
    await this.store.call((session) => session.redo(action));
    if (action.do === 'rewind') return;
    for (const { command, output } of this.store.state?.last ?? []) {
      await this.screen.note(`# ${command}\n${output}`.trimEnd());
    }
  }
}
