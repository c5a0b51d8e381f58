import { Cluster } from '../cluster/cluster.ts';
import { createCluster } from '../cluster/presets.ts';
import { Shell } from '../shell/shell.ts';
import type { Chooser, Snapshot } from '../sim/simulation.ts';
import { ExerciseError, type FieldPath } from './errors.ts';
import { filesOf, type PreparedScenario, type Scenario } from './scenario.ts';

/** A command, and all that it printed. */
export interface Exchange {
  readonly command: string;
  readonly output: string;
  readonly status: number;
}

const presets = new Map<string, Snapshot>();

function freshCluster({ cluster, seed }: Scenario): Cluster {
  const snapshot = presets.get(`${cluster} ${seed}`) ?? createCluster(cluster, seed).snapshot();
  presets.set(`${cluster} ${seed}`, snapshot);
  return new Cluster(snapshot);
}

/** A cluster and a shell on which a scenario is played out. */
export class Stage {
  readonly cluster: Cluster;
  readonly #shell: Shell;
  #output = '';

  private constructor(cluster: Cluster, files: Readonly<Record<string, string>>) {
    this.cluster = cluster;
    this.#shell = new Shell({
      cluster: () => cluster,
      files,
      write: (text) => {
        this.#output += text;
      },
    });
  }

  /** Runs the scenario's setup, every command of which must succeed. */
  static async set(scenario: Scenario, chooser?: Chooser): Promise<Stage> {
    const backstage = new Stage(freshCluster(scenario), filesOf(scenario));
    if (chooser) backstage.cluster.sim.chooser = chooser;
    if (scenario.setup === '') return backstage;
    await backstage.mustRun(scenario.setup, ['setup']);
    // A reader gets the cluster and the files, but not the setup's variables.
    return new Stage(backstage.cluster, await backstage.#shell.files());
  }

  /** Goes on from a prepared state, and leaves that as it is. */
  static at({ snapshot, files }: PreparedScenario, chooser?: Chooser): Stage {
    const stage = new Stage(new Cluster(snapshot), files);
    if (chooser) stage.cluster.sim.chooser = chooser;
    return stage;
  }

  async prepared(): Promise<PreparedScenario> {
    return { snapshot: this.cluster.snapshot(), files: await this.#shell.files() };
  }

  /** Runs a script command by command, as a reader would type it. */
  async run(script: string): Promise<Exchange[]> {
    const exchanges: Exchange[] = [];
    for (const command of this.#commandsOf(script)) {
      this.#output = '';
      const status = await this.#shell.run(command);
      exchanges.push({ command, output: this.#output, status });
    }
    return exchanges;
  }

  async mustRun(script: string, path: FieldPath): Promise<Exchange[]> {
    const exchanges = await this.run(script);
    const failed = exchanges.find(({ status }) => status !== 0);
    if (failed) throw new ExerciseError(path, `\`${failed.command}\` exited with ${failed.status}:\n${failed.output}`);
    return exchanges;
  }

  #commandsOf(script: string): string[] {
    const commands: string[] = [];
    let open = '';
    for (const line of script.split('\n')) {
      open += `${line}\n`;
      if (!this.#shell.isComplete(open.slice(0, -1))) continue;
      commands.push(open.trim());
      open = '';
    }
    return [...commands, open.trim()].filter((command) => command !== '');
  }
}
