import { SECOND } from '#engine/api/time.ts';
import { Cluster } from '#engine/cluster/cluster.ts';
import type { PreparedScenario } from '#engine/exercise/scenario.ts';
import type { Files } from '#engine/kubectl/host.ts';
import { memoryFiles } from '#engine/kubectl/memory-files.ts';
import type { Snapshot } from '#engine/sim/simulation.ts';
import type { Command } from './command.ts';
import { withDeferred } from './deferred.ts';
import type { Inspector } from './inspector.ts';
import type { Action, ActionListener } from './journal.ts';
import { type CommandResult, runCommand } from './programs.ts';
import { Timeline } from './timeline.ts';
import { type ClusterView, viewCluster } from './view.ts';

/** All that a page draws of a session. */
export interface SessionState<Data = unknown> {
  readonly view: ClusterView;
  /** What the widget's `inspect` returned. */
  readonly data: Data;
  /** Virtual seconds since the scenario opened. */
  readonly elapsed: number;
  /** Virtual seconds to a real one; 0 is paused. */
  readonly speed: number;
  readonly canUndo: boolean;
  /** The commands of the latest action. */
  readonly last: readonly CommandResult[];
}

export type FileBytes = Readonly<Record<string, Uint8Array>>;

/** What the page keeps of a session, to open it again if the worker has to be stopped. */
export interface Backup {
  readonly snapshot: Snapshot;
  readonly ran: readonly string[];
  /** The working folder. Left out while it is as it was. */
  readonly files?: FileBytes;
}

export interface SessionListener {
  onState(state: SessionState): unknown;
  onError(error: unknown): void;
  onAction?: ActionListener;
}

export interface SessionOptions {
  readonly inspect?: Inspector;
  readonly input?: unknown;
  readonly listener?: SessionListener;
  readonly backup?: Backup;
  readonly onBackup?: (backup: Backup) => void;
  /** Leaves the decisions out of a large cluster's view. */
  readonly isLight?: boolean;
}

interface Checkpoint {
  readonly snapshot: Snapshot;
  readonly timeline: Timeline;
  readonly last: readonly CommandResult[];
  readonly ran: readonly string[];
}

const MAX_UNDO = 100;
const SHORTEST_TICK = 100;

/** One reader's cluster, with its history and its clock. A widget and the terminal share one. */
export class Session {
  readonly scenario: PreparedScenario;
  cluster: Cluster;
  files: Files;
  /** What the terminal's working folder starts with. */
  readonly firstFiles: PreparedScenario['files'] | FileBytes;
  /** The page's example commands that this cluster has had. */
  ran: readonly string[];
  /** While true the clock stands still, so that what a command prints does not depend on the machine's speed. */
  isHeld = false;
  /** Called after each change, and told whether `cluster` is now another object. */
  onChange: (isReplaced: boolean) => void = () => {};
  /** A tick of the clock stops short at the instant when this holds, so a wait ends when it would in a replay. */
  stopsWhen?: () => boolean;

  readonly #options: SessionOptions;
  #undo: Checkpoint[] = [];
  #timeline: Timeline;
  #last: readonly CommandResult[] = [];
  #input: unknown;
  #speed = 0;
  /** While an action is done for the second time, which the page has already heard of. */
  #isAgain = false;
  #tick?: ReturnType<typeof setTimeout>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(scenario: PreparedScenario, options: SessionOptions = {}) {
    this.scenario = scenario;
    const { snapshot = scenario.snapshot, ran = [], files = scenario.files } = options.backup ?? {};
    this.cluster = new Cluster(snapshot);
    this.ran = ran;
    this.firstFiles = files;
    this.files = memoryFiles(new Map(Object.entries(scenario.files)));
    this.#timeline = new Timeline(scenario.snapshot).with(snapshot);
    this.#options = options;
    this.#input = options.input;
  }

  get speed(): number {
    return this.#speed;
  }

  get #elapsed(): number {
    return this.cluster.sim.now - this.scenario.snapshot.now;
  }

  state(): Promise<SessionState> {
    return withDeferred(() => this.#state());
  }

  async #state(): Promise<SessionState> {
    const { cluster, files } = this;
    const start = this.scenario.snapshot.now;
    const data = await this.#options.inspect?.({
      cluster,
      input: this.#input,
      start,
      run: (fork, command) => runCommand(fork, files, command),
      walk: (seconds, visit) => this.#timeline.walk(start + seconds * SECOND, visit),
    });
    const elapsed = (cluster.sim.now - start) / SECOND;
    const canUndo = this.#undo.length > 0;
    const view = viewCluster(cluster, this.#options.isLight);
    return { view, data, elapsed, speed: this.#speed, canUndo, last: this.#last };
  }

  /** Runs commands as one step of undo, up to the first that fails, and then lets `wait` seconds pass. */
  run(commands: readonly Command[], wait: number): Promise<CommandResult[]> {
    return this.#act(async () => {
      this.report({ do: 'control', commands, wait, at: this.#elapsed });
      this.checkpoint();
      const results: CommandResult[] = [];
      for (const command of commands) {
        const result = await runCommand(this.cluster, this.files, command);
        results.push(result);
        this.mark();
        if (result.status !== 0) break;
      }
      this.#last = results;
      this.cluster.sim.advance(wait * SECOND);
      return results;
    });
  }

  advance(seconds: number): Promise<void> {
    return this.#act(() => {
      this.report({ do: 'advance', seconds, at: this.#elapsed });
      this.checkpoint();
      this.#moveTo(this.cluster.sim.now + seconds * SECOND);
      this.#last = [{ command: `sleep ${seconds}`, output: '', status: 0 }];
    });
  }

  /** Goes to a time, counted from the opening. What the reader did later is kept, and happens again. */
  seek(seconds: number): Promise<void> {
    return this.#act(() => {
      const to = Math.round(seconds * SECOND);
      if (to < this.#elapsed) this.report({ do: 'rewind', to });
      this.#moveTo(this.scenario.snapshot.now + to);
    });
  }

  /** Lets time pass up to `elapsed` milliseconds after the opening, and never goes back. */
  passUntil(elapsed: number): Promise<void> {
    return this.#act(() => this.#moveTo(this.scenario.snapshot.now + Math.max(elapsed, this.#elapsed)));
  }

  /** Does again what a widget's control or its timeline once did. */
  async redo(action: Extract<Action, { do: 'control' | 'advance' | 'rewind' }>): Promise<unknown> {
    if (action.do === 'rewind') return this.seek(action.to / SECOND);
    // This goes back if the control was used during a watch, which a replay has already run to its end.
    await this.seek(action.at / SECOND);
    return action.do === 'control' ? this.run(action.commands, action.wait) : this.advance(action.seconds);
  }

  undo(): Promise<void> {
    return this.#act(() => {
      this.report({ do: 'undo' });
      const checkpoint = this.#undo.pop();
      if (checkpoint) this.#restore(checkpoint);
    });
  }

  /** Goes back to the opening cluster. It can be undone, and leaves the reader's files alone. */
  reset(): Promise<void> {
    return this.#act(() => {
      const { snapshot } = this.scenario;
      this.report({ do: 'reset' });
      this.checkpoint();
      this.#restore({ snapshot, timeline: new Timeline(snapshot), last: [], ran: [] });
    });
  }

  setInput(input: unknown): Promise<void> {
    return this.#act(() => {
      this.#input = input;
    });
  }

  setSpeed(speed: number): Promise<void> {
    return this.#act(() => {
      this.#speed = speed;
      this.#scheduleTick();
    });
  }

  /** Makes the present a point that undo returns to. */
  checkpoint(): void {
    this.#undo.push(this.#present());
    if (this.#undo.length > MAX_UNDO) this.#undo.shift();
  }

  /** Records on the timeline that the reader has just acted. */
  mark(): void {
    this.#timeline = this.#timeline.with(this.cluster.snapshot());
  }

  backUp(files?: FileBytes): void {
    this.#options.onBackup?.({ snapshot: this.cluster.snapshot(), ran: this.ran, ...(files && { files }) });
  }

  report(action: Action, amends = false): void {
    if (!this.#isAgain) this.#options.listener?.onAction?.(action, amends);
  }

  /** Shows a change that was made from outside, by the terminal. */
  publish(last?: CommandResult): Promise<void> {
    return this.#act(() => {
      if (last) this.#last = [last];
    });
  }

  /** Actions run one at a time, and each is drawn before the next begins. */
  #act<T>(action: () => T | Promise<T>, isTick = false): Promise<T> {
    const result = this.#queue.then(async () => {
      const before = this.cluster;
      try {
        return await this.#attempt(action);
      } finally {
        this.#isAgain = false;
        this.onChange(this.cluster !== before);
        await this.#options.listener?.onState(await this.state());
        // After the state, so that the page does not wait while this is copied.
        if (!isTick) this.backUp();
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** An action that needs a deferred module is taken back, and done again once that has loaded. */
  #attempt<T>(action: () => T | Promise<T>): Promise<T> {
    const [present, undo] = [this.#present(), [...this.#undo]];
    const takeBack = (): void => {
      this.#restore(present);
      this.#undo = [...undo];
      this.#isAgain = true;
    };
    return withDeferred(action, takeBack);
  }

  #present(): Checkpoint {
    return { snapshot: this.cluster.snapshot(), timeline: this.#timeline, last: this.#last, ran: this.ran };
  }

  #restore({ snapshot, timeline, last, ran }: Checkpoint): void {
    this.cluster = new Cluster(snapshot);
    this.#timeline = timeline;
    this.#last = last;
    this.ran = ran;
  }

  #moveTo(time: number): void {
    const { sim } = this.cluster;
    if (time < sim.now || this.#timeline.hasMarkIn(sim.now, time)) this.cluster = this.#timeline.at(time);
    else sim.runUntil(this.stopsWhen ?? (() => false), time - sim.now);
  }

  #scheduleTick(): void {
    clearTimeout(this.#tick);
    if (this.#speed === 0) return;
    const interval = Math.max(SHORTEST_TICK, SECOND / this.#speed);
    const tick = (): void => {
      if (!this.isHeld) this.#moveTo(this.cluster.sim.now + interval * this.#speed);
    };
    const fail = (error: unknown): void => this.#options.listener?.onError(error);
    this.#tick = setTimeout(() => this.#act(tick, true).then(() => this.#scheduleTick(), fail), interval);
  }
}
