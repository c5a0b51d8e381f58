import type { Connection, RemoteSession } from './client.ts';
import type { Action, ActionListener } from './journal.ts';
import type { PageListener } from './light.ts';
import type { Backup, FileBytes, SessionState } from './session.ts';
import type { SessionSource } from './worker.ts';

/** The page's side of a session: its latest state, and a connection that is made on first use. */
export class SessionStore {
  state?: SessionState;
  /** Whether the engine is on its way. */
  isLoading = false;
  /** Why the latest call failed, if it did. */
  error?: string;
  /** The worker failed while this session was open, and no new one has been tried. */
  hasCrashed = false;
  /** All that the reader has done. */
  journal: readonly Action[] = [];
  onAction: ActionListener = () => {};
  /** The worker has ended, and the session with it. */
  onEnded: () => void = () => {};
  readonly source: SessionSource;

  readonly #listeners = new Set<() => void>();
  #connection?: Promise<Connection>;
  #backup?: MessageEvent<Backup>;
  #files?: FileBytes;
  #hold?: { hasChanged: boolean };

  constructor(source: SessionSource, state?: SessionState) {
    this.source = source;
    this.state = state;
  }

  get isConnected(): boolean {
    return this.#connection !== undefined;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Subscribers hear of no change until `released` resolves. A hold that is in force is not made longer. */
  async holdBack(released: Promise<unknown>): Promise<void> {
    if (this.#hold) return;
    const hold = { hasChanged: false };
    this.#hold = hold;
    await released;
    this.#hold = undefined;
    if (hold.hasChanged) this.#update({});
  }

  /** Never rejects: a failure is kept in `error`, for the frame to show. A call that the page stopped gives nothing. */
  async call<T>(action: (session: RemoteSession) => Promise<T>): Promise<T | undefined> {
    if (this.error) this.#update({ error: undefined });
    try {
      this.#connection ??= this.#connect();
      const { session, ended } = await this.#connection;
      return await Promise.race([session.then(action), ended]);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  fail(error: unknown): void {
    this.#update({ error: error instanceof Error ? error.message : String(error) });
  }

  async #connect(): Promise<Connection> {
    this.hasCrashed = false;
    this.#update({ isLoading: true });
    try {
      const client = await import('./client.ts');
      const backup = this.#backup && { ...this.#backup.data, files: this.#files };
      const connection = client.connect(this.source, this.#listener(client), backup);
      connection.backups.onmessage = (message) => {
        this.#backup = message;
      };
      await Promise.race([connection.session, connection.ended]);
      const crashed = (error: unknown): void => {
        this.hasCrashed = true;
        this.fail(error);
      };
      connection.ended.catch(crashed).then(() => this.#disconnect());
      return connection;
    } catch (error) {
      this.#connection = undefined;
      throw error;
    } finally {
      this.#update({ isLoading: false });
    }
  }

  #listener({ withAction, patchView }: typeof import('./client.ts')): PageListener {
    return {
      onState: (state) => this.#update({ state }),
      onPatch: (state, patch) => this.#update({ state: { ...state, view: patchView(this.state?.view, patch) } }),
      onError: (error) => this.fail(error),
      onAction: (action, amends) => {
        this.journal = withAction(this.journal, action, amends);
        this.onAction(action, amends);
        // A dropped file changes the journal, and no state follows it.
        if (action.do === 'add') this.#update({});
      },
      onFiles: (files) => {
        this.#files = files;
      },
    };
  }

  #disconnect(): void {
    this.#connection = undefined;
    this.#update({ state: this.state && { ...this.state, speed: 0, canUndo: false } });
    this.onEnded();
  }

  #update(change: Partial<Pick<SessionStore, 'state' | 'isLoading' | 'error'>>): void {
    Object.assign(this, change);
    if (this.#hold) this.#hold.hasChanged = true;
    else for (const listener of this.#listeners) listener();
  }
}
