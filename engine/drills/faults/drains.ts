// Faults that keep a node from being drained.
import type { DrawnFault, Fault, Incident } from '../incident.ts';
import { HOSTNAME, podOf, specOf, WEIGHTLESS, workloadOf } from '../world.ts';

/** A workload with a budget runs on the node outside the pool, which has to be fit to drain. */
function drainFault(world: Incident, look: string, repair: string, harm: () => void, replicas = 2): DrawnFault {
  const { outsider: node, bystander: other } = world;
  return {
    params: { node, other },
    look,
    repair,
    inject() {
      const preference = { matchExpressions: [{ key: HOSTNAME, operator: 'In', values: [node] }] };
      // The control plane is its one refuge, whatever is wrong with the pool.
      const matchExpressions = [{ key: HOSTNAME, operator: 'In', values: [node, 'controlplane'] }];
      const nodeAffinity = {
        requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions }] },
        preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, preference }],
      };
      const tolerations = [{ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists' }];
      world.objects.push(
        workloadOf('Deployment', other, specOf(WEIGHTLESS, { affinity: { nodeAffinity }, tolerations }), { replicas }),
      );
      world.first.push(`kubectl create pdb ${other} --selector=app=${other} --min-available=1`);
      harm();
      const after = `kubectl drain ${node} --ignore-daemonsets --timeout=60s`;
      world.expect('drains', { node, other }, [{ pods: `app=${other}` }], { after, wait: 5 });
      world.expect('budget', { other }, [{ object: `pdb/${other}`, unchanged: ['spec'] }], { rule: true });
    },
  };
}

const common = {
  topics: ['maintenance'],
  goal: 'drains',
  slots: ['drain', 'static', 'scheduler'],
  scheduling: 'outside',
} as const;

export const drainFaults: readonly Fault[] = [
  {
    id: 'tight-budget',
    ...common,
    draw: (world) =>
      drainFault(world, 'kubectl get pdb', `kubectl scale deployment ${world.bystander} --replicas=2`, () => {}, 1),
  },
  {
    id: 'two-budgets',
    ...common,
    draw: (world) =>
      drainFault(world, 'kubectl describe pdb | grep -E "^(Name|Selector):"', 'kubectl delete pdb legacy', () =>
        world.first.push(`kubectl create pdb legacy --selector=app=${world.bystander} --max-unavailable=1`),
      ),
  },
  {
    id: 'unowned-pod',
    ...common,
    draw: (world) =>
      drainFault(
        world,
        `kubectl get pods -o custom-columns='NAME:.metadata.name,NODE:.spec.nodeName,OWNER:.metadata.ownerReferences[0].kind'`,
        'kubectl delete pod debug',
        () => world.objects.push(podOf('debug', specOf(WEIGHTLESS, { nodeName: world.outsider }))),
      ),
  },
];
