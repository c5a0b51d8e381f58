import { SECOND } from '../../api/time.ts';
import { Cluster } from '../../cluster/cluster.ts';
import { branches } from '../branches.ts';
import type { PreparedScenario } from '../scenario.ts';
import { Stage } from '../stage.ts';
import { deletionProblem } from './deletion.ts';
import { firstProblem, stateProblem, type World } from './expectations.ts';
import { luckProblem } from './luck.ts';
import type { Failure, Problem } from './problems.ts';
import type { Grade } from './result.ts';
import type { Check, Rubric } from './schema.ts';

/** A future is played this many times at most, since the reader waits for it. */
export const MAX_FUTURES = 64;
const MAX_QUOTED = 600;

/** Grades states of one lab. It judges the cluster and the files, and not the commands that led to them. */
export class Grader {
  readonly #rubric: Rubric;
  readonly #start: PreparedScenario;
  readonly #startObjects: World['start'];

  constructor(rubric: Rubric, start: PreparedScenario) {
    this.#rubric = rubric;
    this.#start = start;
    this.#startObjects = new Cluster(start.snapshot).store;
  }

  async grade({ snapshot, files }: PreparedScenario): Promise<Grade> {
    const { checks, lasts } = this.#rubric;
    const cluster = new Cluster(snapshot);
    const failures: Record<string, Failure> = {};
    const sampled: string[] = [];
    for (const [id, check] of Object.entries(checks)) {
      const isFuture = check.after !== undefined;
      const problem = isFuture
        ? await this.#futureProblem(check, { snapshot, files }, () => sampled.push(id))
        : this.#problem(check, cluster, files);
      if (problem) failures[id] = { problem, isFuture };
    }
    if (Object.keys(failures).length > 0) return { failures, sampled };
    // What holds only until a countdown ends, or a rollout moves on, is not solved.
    cluster.sim.advance(lasts * SECOND);
    for (const [id, check] of Object.entries(checks)) {
      const problem = check.after === undefined && this.#problem(check, cluster, files);
      if (problem) failures[id] = { problem, later: lasts };
    }
    return { failures, sampled };
  }

  #problem({ expect }: Check, cluster: Cluster, files: World['files']): Problem | undefined {
    const world: World = { now: cluster.store, start: this.#startObjects, files };
    return firstProblem(
      expect,
      (expected) =>
        stateProblem(expected, world) ??
        ('luck' in expected
          ? (deletionProblem(expected, world.start, cluster) ?? luckProblem(expected, cluster))
          : undefined),
    );
  }

  async #futureProblem(
    check: Check,
    { snapshot, files }: PreparedScenario,
    onSampled: () => void,
  ): Promise<Problem | undefined> {
    let played = 0;
    for (const chooser of branches()) {
      if (played++ === MAX_FUTURES) return void onSampled();
      // With the lab's own files, so that the reader cannot change what the future does.
      const stage = Stage.at({ snapshot, files: this.#start.files }, chooser);
      const failed = (await stage.run(check.after ?? '')).find(({ status }) => status !== 0);
      if (failed)
        return { reason: 'command', command: failed.command, output: failed.output.trim().slice(-MAX_QUOTED) };
      stage.cluster.sim.advance(check.wait * SECOND);
      const problem = this.#problem(check, stage.cluster, files);
      if (problem) return problem;
    }
    return undefined;
  }
}
