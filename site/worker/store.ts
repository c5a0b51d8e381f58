import type { RemoteSession } from './client.ts';
import type { SessionState } from './session.ts';
import type { SessionSource } from './worker.ts';

/** The page's side of a session: its latest state, and a connection that is made on first use. */
export class SessionStore {
  state?: SessionState;
  /** Whether the engine is on its way. */
  isLoading = false;
  /** Why the latest call failed, if it did. */
  error?: string;

  readonly #source: SessionSource;
  readonly #listeners = new Set<() => void>();
  #remote?: Promise<RemoteSession>;

  constructor(source: SessionSource, state?: SessionState) {
    this.#source = source;
    this.state = state;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Never rejects: a failure is kept in `error`, for the frame to show. */
  async call<T>(action: (session: RemoteSession) => Promise<T>): Promise<T | undefined> {
    if (this.error) this.#update({ error: undefined });
    try {
      this.#remote ??= this.#connect();
      return await action(await this.#remote);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  fail(error: unknown): void {
    this.#update({ error: error instanceof Error ? error.message : String(error) });
  }

  async #connect(): Promise<RemoteSession> {
    this.#update({ isLoading: true });
    try {
      const { connect } = await import('./client.ts');
      return await connect(
        this.#source,
        (state) => this.#update({ state }),
        (error) => this.fail(error),
      );
    } catch (error) {
      this.#remote = undefined;
      throw error;
    } finally {
      this.#update({ isLoading: false });
    }
  }

  #update(change: Partial<Pick<SessionStore, 'state' | 'isLoading' | 'error'>>): void {
    Object.assign(this, change);
    for (const listener of this.#listeners) listener();
  }
}
