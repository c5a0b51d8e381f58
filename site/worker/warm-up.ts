import { createCluster } from '#engine/cluster/presets.ts';
import { Shell } from '#engine/shell/shell.ts';

const COMMANDS = [
  'kubectl run first --image=nginx',
  'kubectl get pods -A -o wide | grep Running | wc -l',
  'kubectl cordon node01',
  'kubectl describe node node01',
];

/** Runs common commands on a throwaway cluster, so that their code is loaded and compiled before a reader needs it. */
export async function warmUp(): Promise<number[]> {
  const cluster = createCluster('kubeadm');
  const shell = new Shell({ cluster: () => cluster, files: {}, write: () => {} });
  const statuses: number[] = [];
  for (const command of COMMANDS) statuses.push(await shell.run(command));
  return statuses;
}
