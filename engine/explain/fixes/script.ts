// A fix is one list of commands, which is both shown as bash and run on the fork.
import { shellWord } from '../../api/shell-word.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { jumpingClock } from '../../kubectl/host.ts';
import { kubectl } from '../../kubectl/index.ts';
import { memoryFiles } from '../../kubectl/memory-files.ts';

/** kubectl commands joined by pipes, each as its arguments. */
export type Pipeline = readonly (readonly string[])[];

export function formatScript(script: readonly Pipeline[]): string {
  return script
    .map((stages) => stages.map((args) => ['kubectl', ...args].map(shellWord).join(' ')).join(' | '))
    .join(' && ');
}

/** Says whether every command succeeded. */
export async function runScript(cluster: Cluster, script: readonly Pipeline[]): Promise<boolean> {
  const host = { cluster, files: memoryFiles(new Map()), clock: jumpingClock(cluster), err: () => {} };
  for (const stages of script) {
    let piped = '';
    for (const args of stages) {
      const stdin = new TextEncoder().encode(piped);
      piped = '';
      const out = (text: string): void => {
        piped += text;
      };
      if ((await kubectl(args, { ...host, stdin, out })) !== 0) return false;
      cluster.sim.settle();
    }
  }
  return true;
}
