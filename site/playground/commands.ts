// What the forms and presets type into the terminal.
import { HOSTNAME_LABEL, ZONE_LABEL } from '#engine/api/well-known.ts';
import { type NodeShape, nodeManifest } from '../widgets/kit/add-node.ts';
import type { Command } from '../worker/command.ts';

export const apply = (stdin: string): Command => ({ args: 'kubectl apply -f -', stdin });

/** Adds nodes under the first names like `node03` that are not taken. */
export function addNodes(taken: readonly string[], count: number, shape: NodeShape): Command {
  const names = Array.from({ length: taken.length + count }, (_, index) => `node${String(index + 1).padStart(2, '0')}`);
  const free = names.filter((name) => !taken.includes(name)).slice(0, count);
  return apply(free.map((name) => nodeManifest(name, shape)).join('---\n'));
}

export const PLACEMENTS = ['anywhere', 'zones', 'apart'] as const;

export interface Workload {
  readonly name: string;
  readonly replicas: number;
  readonly cpu: string;
  readonly memory: string;
  readonly placement: (typeof PLACEMENTS)[number];
}

function placementRules(placement: Workload['placement'], labels: string): string {
  if (placement === 'anywhere') return '';
  if (placement === 'zones')
    return `      topologySpreadConstraints:
      - topologyKey: ${ZONE_LABEL}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: ${labels}
`;
  return `      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: ${HOSTNAME_LABEL}
            labelSelector:
              matchLabels: ${labels}
`;
}

/** A reader's text is quoted, so that it stays one value, and the API server judges it. */
export function deploymentManifest({ name, replicas, cpu, memory, placement }: Workload): string {
  const labels = `{app: ${JSON.stringify(name)}}`;
  const requests = Object.entries({ cpu, memory })
    .filter(([, amount]) => amount !== '')
    .map(([resource, amount]) => `${resource}: ${JSON.stringify(amount)}`);
  return `apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${JSON.stringify(name)}
spec:
  replicas: ${replicas}
  selector:
    matchLabels: ${labels}
  template:
    metadata:
      labels: ${labels}
    spec:
      containers:
      - name: app
        image: nginx
        resources:
          requests: {${requests.join(', ')}}
${placementRules(placement, labels)}`;
}
