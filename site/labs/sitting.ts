import { isSolved } from '#engine/exercise/lab/result.ts';
import { type Attempt, attemptsOf, finish, keepWork, type Work } from '../progress/labs.ts';
import { GradedBench } from './graded-bench.ts';
import { Player } from './player.ts';
import type { LabSpec } from './spec.ts';

/** The reader's own go at a lab. */
interface Go {
  readonly bench: GradedBench;
  /** Absent while saved work is being replayed. */
  save?: (work: Work) => void;
  hints: number;
  /** Whether any of the work is the reader's, and not the solution's. */
  hasActed: boolean;
}

/** An open lab: the reader's bench, which is graded and saved, and the solution's while that is watched. */
export class Sitting {
  readonly spec: LabSpec;
  player?: Player;
  /** Saved work could not be replayed in full. */
  isNotRestored = false;
  /** The reader has asked for the solution. */
  onWatch: () => void = () => {};
  onChange: () => void = () => {};
  #go: Go;

  constructor(spec: LabSpec) {
    this.spec = spec;
    this.#go = this.#begin(attemptsOf(spec.id)[0]);
  }

  get bench(): GradedBench {
    return this.player?.bench ?? this.#go.bench;
  }

  get hints(): number {
    return this.#go.hints;
  }

  get hasActed(): boolean {
    return this.#go.hasActed;
  }

  get isRestoring(): boolean {
    return !this.#go.save && !this.player;
  }

  /** The saved attempts besides the one on the bench. */
  otherAttempts(): Attempt[] {
    const current = JSON.stringify(this.#go.bench.journal);
    return this.isRestoring
      ? []
      : attemptsOf(this.spec.id).filter(({ work }) => JSON.stringify(work.actions) !== current);
  }

  showHint(): void {
    this.#go.hints++;
    this.#save(this.#go);
    this.onChange();
  }

  /** Goes on with a saved attempt, or begins a new one. The present one stays saved. */
  open(attempt?: Attempt): void {
    this.close();
    this.#go = this.#begin(attempt);
    this.onChange();
  }

  watchSolution(): void {
    this.onWatch();
    this.#go.bench.cluster.setSpeed(0);
    const player = new Player(this.spec, () => this.#follow());
    this.player = player;
    this.#follow();
  }

  leaveSolution(): void {
    this.#closePlayer();
    this.#go.bench.cluster.setSpeed(1);
    this.onChange();
  }

  /** The solution's bench becomes a new attempt. */
  takeOver(): void {
    const { player } = this;
    if (!player) return;
    player.stop();
    this.player = undefined;
    this.#go.bench.close();
    this.#go = { bench: player.bench, hints: this.#go.hints, hasActed: false };
    this.#handOver(this.#go);
  }

  close(): void {
    this.#closePlayer();
    this.#go.bench.close();
  }

  #closePlayer(): void {
    this.player?.stop();
    this.player?.bench.close();
    this.player = undefined;
  }

  /** A player changes its bench when it steps back. */
  #follow(): void {
    if (!this.player) return;
    this.player.bench.onGrade = () => this.onChange();
    this.player.bench.screen.onInput = () => this.takeOver();
    this.onChange();
  }

  #begin(attempt: Attempt | undefined): Go {
    const { actions = [], elapsed = 0, hints = 0 } = attempt?.work ?? {};
    const go: Go = { bench: new GradedBench(this.spec), hints, hasActed: actions.length > 0 };
    this.isNotRestored = false;
    go.bench.replay(actions, elapsed).then((isWhole) => {
      if (go.bench.isClosed) return;
      // Saving half a replay over the whole would lose the rest.
      this.isNotRestored = !isWhole && actions.length > 0;
      this.#handOver(go, isWhole ? attempt : undefined);
    });
    return go;
  }

  #handOver(go: Go, attempt?: Attempt): void {
    const { bench } = go;
    const judge = (): void => {
      if (go.hasActed && isSolved(bench.grade)) finish(this.spec.id);
      this.onChange();
    };
    go.save = keepWork(this.spec.id, attempt);
    bench.onAction = () => {
      go.hasActed = true;
      this.#save(go);
      bench.regrade();
      this.onChange();
    };
    bench.regrade().then(() => {
      // From now on a new grade means that the cluster has moved on, which a reload should not wind back.
      bench.onGrade = () => {
        if (!document.hidden && go.hasActed) this.#save(go);
        judge();
      };
      judge();
    });
    if (!this.player && !bench.store.error) bench.cluster.setSpeed(1);
    this.onChange();
  }

  #save({ bench, save, hints }: Go): void {
    save?.({ actions: [...bench.journal], elapsed: bench.elapsed, hints });
  }
}
