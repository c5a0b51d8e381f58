import { fromBase64 } from '@exodus/bytes/base64.js';
import { SECOND } from '#engine/api/time.ts';
import { siteStrings } from '../i18n/index.ts';
import { Console } from '../terminal/console.ts';
import { actionsOf, type ClusterActions } from '../widgets/kit/use-cluster.ts';
import { type Action, withAction } from '../worker/journal.ts';
import { SessionStore } from '../worker/store.ts';
import type { SessionSource } from '../worker/worker.ts';

/** A cluster with its terminal, and the journal of all that was done to them. */
export class Bench {
  readonly store: SessionStore;
  readonly screen: Console;
  readonly cluster: ClusterActions;
  journal: readonly Action[] = [];
  onAction: () => void = () => {};
  isClosed = false;

  constructor(source: SessionSource) {
    this.store = new SessionStore(source);
    this.screen = new Console(this.store, siteStrings(document.documentElement.lang).terminal);
    this.cluster = actionsOf(this.store);
    this.store.onAction = (action, amends) => {
      this.journal = withAction(this.journal, action, amends);
      this.onAction();
    };
  }

  /** Virtual milliseconds since the scenario opened. */
  get elapsed(): number {
    return Math.round((this.store.state?.elapsed ?? 0) * SECOND);
  }

  /** Lets time pass, without making that a step of undo. */
  passUntil(elapsed: number): Promise<void> {
    return this.cluster.seek(Math.max(elapsed, this.elapsed) / SECOND);
  }

  /** Does a journal again, on the screen too, and says whether all of it was done. */
  async replay(journal: readonly Action[], elapsed: number): Promise<boolean> {
    await this.screen.play();
    for (const action of journal) {
      if (this.isClosed || this.store.error) return false;
      await this.#redo(action);
    }
    if (this.isClosed || this.store.error) return false;
    await this.passUntil(elapsed);
    return !this.store.error;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.onAction = () => {};
    await this.screen.interrupt();
    if (this.store.state?.speed) await this.cluster.setSpeed(0);
    this.screen.dispose();
  }

  #redo(action: Action): Promise<unknown> {
    if (action.do === 'run') return this.screen.enter(action.script, { replays: action });
    if (action.do !== 'add') return this.cluster[action.do]();
    return this.screen.backend.call((shell) => shell.addFile(action.name, fromBase64(action.base64)));
  }
}
