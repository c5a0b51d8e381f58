import { createCluster } from '#engine/cluster/presets.ts';
import { COMMANDS as VERBS } from '#engine/kubectl/commands/index.ts';
import { Shell } from '#engine/shell/shell.ts';

const COMMANDS = [
  'kubectl run first --image=nginx',
  'kubectl get pods -A -o wide | grep Running | wc -l',
  'kubectl cordon node01',
  'kubectl describe node node01',
  'kubectl get pod first -o yaml',
  'kubectl explain pod.kind',
  'why first',
];

/** Compiles common commands by running them on a throwaway cluster, and loads the others, before a reader needs them. */
export async function warmUp(): Promise<number[]> {
  const cluster = createCluster('kubeadm');
  const shell = new Shell({ cluster: () => cluster, files: {}, write: () => {} });
  const statuses: number[] = [];
  for (const command of COMMANDS) statuses.push(await shell.run(command));
  await Promise.all(Object.values(VERBS).map((load) => load()));
  return statuses;
}
