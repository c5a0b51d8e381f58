// Each preset is a journal, so the terminal shows how it was built, and undo takes it apart.
import { HOSTNAME_LABEL, ZONE_LABEL } from '#engine/api/well-known.ts';
import type { Preset } from '#engine/cluster/presets.ts';
import { formatCommand } from '../worker/command.ts';
import { addNodes, apply, deploymentManifest, type Workload } from './commands.ts';
import type { Setup } from './setup.ts';

/** Long enough for the pods to start. */
const ELAPSED = 10_000;

function setupOf(preset: Preset, ...scripts: string[]): Setup {
  const actions = scripts.map((script) => ({ do: 'run' as const, script, at: 0, end: 0 }));
  return { start: { preset, seed: 1 }, actions, elapsed: ELAPSED };
}

function deploy(name: string, replicas: number, cpu: string, memory: string, placement: Workload['placement']): string {
  return formatCommand(apply(deploymentManifest({ name, replicas, cpu, memory, placement })));
}

const MANY_NODES = `for zone in a b c d; do for i in $(seq 100 349); do echo "---
apiVersion: v1
kind: Node
metadata:
  name: node-$zone$i
  labels:
    ${HOSTNAME_LABEL}: node-$zone$i
    ${ZONE_LABEL}: $zone
status:
  capacity:
    cpu: '8'
    memory: 32Gi
    pods: '110'"; done; done | kubectl create -f - | tail -1`;

export const PRESETS = {
  small: setupOf('kubeadm', deploy('web', 4, '500m', '512Mi', 'anywhere'), 'clear; kubectl get nodes'),
  zones: setupOf(
    'kubeadm',
    formatCommand(addNodes(['node01', 'node02'], 1, { zone: 'c' })),
    deploy('web', 6, '500m', '512Mi', 'zones'),
    deploy('db', 3, '1', '2Gi', 'apart'),
    'kubectl create poddisruptionbudget db --selector=app=db --min-available=2',
  ),
  pending: setupOf(
    'kubeadm',
    'kubectl taint node node02 gpu=a100:NoSchedule',
    deploy('cache', 2, '250m', '1Gi', 'apart'),
    deploy('report', 1, '6', '1Gi', 'anywhere'),
    `kubectl run fast --image=nginx --overrides='{"spec": {"nodeSelector": {"disk": "ssd"}}}'`,
  ),
  large: setupOf(
    'empty',
    MANY_NODES,
    'kubectl cordon node-b140 node-b141 node-b142 node-d300',
    deploy('db', 300, '4', '16Gi', 'apart'),
    deploy('web', 2400, '500m', '1Gi', 'zones'),
    deploy('worker', 2297, '750m', '2Gi', 'anywhere'),
    deploy('training', 3, '12', '24Gi', 'anywhere'),
  ),
  blank: setupOf('kubeadm'),
} satisfies Record<string, Setup>;

export type PresetName = keyof typeof PRESETS;
