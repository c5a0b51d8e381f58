import { SECOND } from '#engine/api/time.ts';
import { isSolved } from '#engine/exercise/lab/result.ts';
import { SETTLE_SECONDS, STEP_SECONDS } from '#engine/exercise/lab/steps.ts';
import { GradedBench } from './graded-bench.ts';
import type { LabSpec } from './spec.ts';

/** Real milliseconds. A long command is typed faster, and a long sentence stays longer. */
const PACE = { key: 32, longestCommand: 3500, beforeStep: 900, second: 350, perCharacter: 28 };

/** Plays a lab's solution on a bench of its own, with the waits that the build proved it with. */
export class Player {
  bench: GradedBench;
  /** The step whose sentence is shown. */
  index = 0;
  isPlaying = true;
  /** Whether that step's commands have run. */
  isStepDone = false;
  readonly #spec: LabSpec;
  readonly #onChange: () => void;
  /** Steps up to this one are played at once. */
  #rushesTo = -1;
  #turn = 0;
  #wake: () => void = () => {};

  constructor(spec: LabSpec, onChange: () => void) {
    this.#spec = spec;
    this.#onChange = onChange;
    this.bench = new GradedBench(spec);
    this.#play();
  }

  get hasEnded(): boolean {
    return this.isStepDone && this.index === this.#spec.steps.length - 1;
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.hasEnded) this.#restart(-1);
    this.isPlaying = isPlaying;
    this.#wake();
    this.#onChange();
  }

  /** Pauses on the cluster as it is after a step. With -1, that is before the first. */
  goTo(index: number): void {
    if (index < this.index) this.#restart(index);
    else this.#rushesTo = index;
    this.setPlaying(false);
  }

  /** Stops where it is, and leaves the bench open. */
  stop(): void {
    this.#turn++;
    this.#wake();
  }

  /** Files cannot be undone, so going back is playing again. */
  #restart(rushesTo: number): void {
    this.stop();
    this.bench.close();
    this.bench = new GradedBench(this.#spec);
    [this.index, this.isStepDone, this.#rushesTo] = [0, false, rushesTo];
    this.#play();
  }

  async #play(): Promise<void> {
    const { bench } = this;
    const { steps } = this.#spec;
    const turn = this.#turn;
    const isCurrent = (): boolean => turn === this.#turn;
    const wait = (ms: number, index: number): Promise<boolean> => this.#wait(ms, index, isCurrent);
    const typesOut = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    await bench.screen.play();
    for (const [index, { commands, sentence }] of steps.entries()) {
      if (!(await wait(0, index))) return;
      this.#show(index, false);
      for (const command of commands) {
        if (!(await wait(PACE.beforeStep, index))) return;
        const key = Math.min(PACE.key, PACE.longestCommand / command.length);
        const isTyped = typesOut && index > this.#rushesTo;
        await bench.screen.enter(command, { isInstant: true }, isTyped ? () => wait(key, index) : undefined);
      }
      const isLast = index === steps.length - 1;
      for (let second = 0; second < STEP_SECONDS + (isLast ? SETTLE_SECONDS : 0); second++) {
        if (second >= STEP_SECONDS && isSolved(bench.grade)) break;
        if (!(await wait(second < STEP_SECONDS ? PACE.second : 0, index))) return;
        await bench.passUntil(bench.elapsed + SECOND);
        if (isLast) await bench.regrade();
      }
      if (!isCurrent()) return;
      if (isLast) this.isPlaying = false;
      this.#show(index, true);
      if (!isLast) await wait(sentence.length * PACE.perCharacter, index + 1);
    }
  }

  #show(index: number, isStepDone: boolean): void {
    [this.index, this.isStepDone] = [index, isStepDone];
    this.#onChange();
  }

  /** Waits before a part of step `index`, and for as long as the player is paused. Gives false if it was stopped. */
  async #wait(ms: number, index: number, isCurrent: () => boolean): Promise<boolean> {
    const isHeld = (): boolean => isCurrent() && index > this.#rushesTo;
    const nap = (timeout?: number): Promise<void> =>
      new Promise((resolve) => {
        this.#wake = resolve;
        if (timeout !== undefined) setTimeout(resolve, timeout);
      });
    if (ms > 0 && isHeld()) await nap(ms);
    while (isHeld() && !this.isPlaying) await nap();
    return isCurrent();
  }
}
