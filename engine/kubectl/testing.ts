import { SECOND } from '../api/time.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { createCluster } from '../cluster/presets.ts';
import { jumpingClock } from './host.ts';
import { kubectl } from './index.ts';
import { memoryFiles } from './memory-files.ts';

export interface Result {
  readonly status: number;
  readonly out: string;
  readonly err: string;
}

export interface TestKubectl {
  /** A string is split at spaces, outside single quotes. The cluster does what is due before the result returns. */
  (line: string | readonly string[], stdin?: string): Promise<Result>;
  readonly cluster: Cluster;
  /** Text by path. */
  readonly files: Map<string, string>;
}

function splitWords(line: string): string[] {
  return (line.match(/(?:'[^']*'|[^\s'])+/g) ?? []).map((word) => word.replaceAll("'", ''));
}

/** For tests: kubectl on a cluster of its own, with no shell. */
export function testKubectl(cluster = createCluster('bare'), texts: Record<string, string> = {}): TestKubectl {
  const files = new Map(Object.entries(texts));
  async function run(line: string | readonly string[], stdin = ''): Promise<Result> {
    let [out, err] = ['', ''];
    const status = await kubectl(typeof line === 'string' ? splitWords(line) : line, {
      cluster,
      files: memoryFiles(files),
      clock: jumpingClock(cluster),
      stdin: new TextEncoder().encode(stdin),
      out(text) {
        out += text;
      },
      err(text) {
        err += text;
      },
    });
    cluster.sim.runUntil(() => false, 0);
    return { status, out, err };
  }
  return Object.assign(run, { cluster, files });
}

/** For tests: a cluster on which these commands have run, and their pods have started. */
export async function clusterAfter(...lines: string[]): Promise<TestKubectl> {
  const kubectl = testKubectl();
  for (const line of lines) {
    const { status, err } = await kubectl(line);
    if (status !== 0) throw new Error(`kubectl ${line}: ${err}`);
    kubectl.cluster.sim.advance(5 * SECOND);
  }
  return kubectl;
}
