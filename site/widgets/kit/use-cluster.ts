import { useEffect, useMemo, useReducer } from 'preact/hooks';
import { carryAcrossRetry } from '../../recovery/carry.ts';
import type { RemoteSession } from '../../worker/client.ts';
import type { Command } from '../../worker/command.ts';
import type { CommandResult } from '../../worker/programs.ts';
import type { SessionState } from '../../worker/session.ts';
import { SessionStore } from '../../worker/store.ts';
import type { Opening } from './opening.ts';

/** Each resolves once the new state has arrived. */
export interface ClusterActions<Input = unknown> {
  /** Runs commands as one step of undo, and stops at the first that fails. */
  run(...commands: Command[]): Promise<CommandResult[]>;
  advance(seconds: number): Promise<void>;
  /** Goes forward or back to this many seconds after the opening. */
  seek(seconds: number): Promise<void>;
  undo(): Promise<void>;
  reset(): Promise<void>;
  setSpeed(speed: number): Promise<void>;
  /** Runs the widget's `inspect` again with this input. */
  setInput(input: Input): Promise<void>;
}

export interface LiveCluster<Data = unknown, Input = unknown> extends SessionState<Data>, ClusterActions<Input> {
  readonly lang: string;
  readonly store: SessionStore;
}

/** Long enough for a container to start. */
const DEFAULT_WAIT = 3;

/** For a slider or a text field: while one value is on its way, only the newest of those that follow is sent. */
function latestOnly<T>(send: (value: T) => Promise<void>): (value: T) => Promise<void> {
  let queue = Promise.resolve();
  let latest = 0;
  return (value) => {
    const turn = ++latest;
    queue = queue.then(() => (turn === latest ? send(value) : undefined));
    return queue;
  };
}

export function actionsOf(store: SessionStore, wait = DEFAULT_WAIT): ClusterActions {
  const call = (action: (session: RemoteSession) => Promise<void>): Promise<void> => store.call(action);
  return {
    run: async (...commands) => (await store.call((session) => session.run(commands, wait))) ?? [],
    advance: (seconds) => call((session) => session.advance(seconds)),
    seek: latestOnly((seconds) => call((session) => session.seek(seconds))),
    undo: () => call((session) => session.undo()),
    reset: () => call((session) => session.reset()),
    setSpeed: (speed) => call((session) => session.setSpeed(speed)),
    setInput: latestOnly((input) => call((session) => session.setInput(input))),
  };
}

export function useStore(store: SessionStore): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    redraw(undefined);
    return store.subscribe(() => redraw(undefined));
  }, [store]);
}

/** A widget's cluster. `wait` is how many virtual seconds pass after each `run`. */
export function useCluster<Data, Input = unknown>(
  { source, state, lang }: Opening<Data>,
  { wait }: { wait?: number } = {},
): LiveCluster<Data, Input> {
  const store = useMemo(() => new SessionStore(source, state), [source, state]);
  const actions = useMemo(() => actionsOf(store, wait), [store, wait]);
  useStore(store);
  useEffect(() => {
    carryAcrossRetry(store);
  }, [store]);
  return { ...(store.state as SessionState<Data>), ...actions, lang, store };
}
