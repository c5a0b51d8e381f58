// Faults that leave old pods in place after their template was put right.
import type { DrawnFault, Fault, Incident } from '../incident.ts';

/** The pods are made with a selector that no node matches, which then leaves the template. */
function stale(world: Incident, look: string, repair: string, hold = (): void => {}): DrawnFault {
  return {
    look: `${world.show('nodeSelector')}\nkubectl get pods -l app=${world.app} -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.nodeSelector\n${look}`,
    repair,
    inject() {
      world.select('retired', 'yes');
      world.last.push('sleep 2');
      hold();
      world.last.push(world.patch({ nodeSelector: { retired: null } }));
    },
  };
}

const deletePods = ({ app }: Incident): string => `kubectl delete pods -l app=${app}`;
const field = ({ target }: Incident, path: string): string =>
  `kubectl get ${target} -o jsonpath='{.kind} {.spec.${path}}{"\\n"}'`;
const common = { slots: ['stale', 'pool'], isRepairedLast: true };

export const templateFaults: readonly Fault[] = [
  {
    id: 'paused',
    topics: ['editing'],
    kind: 'Deployment',
    ...common,
    draw: (world) =>
      stale(world, field(world, 'paused'), `kubectl rollout resume ${world.target}`, () =>
        world.last.push(`kubectl rollout pause ${world.target}`),
      ),
  },
  {
    id: 'replica-set',
    topics: ['editing'],
    kind: 'ReplicaSet',
    ...common,
    draw: (world) => stale(world, 'kubectl get deployments,replicasets', deletePods(world)),
  },
  {
    id: 'on-delete',
    topics: ['daemonsets'],
    kind: 'DaemonSet',
    ...common,
    draw: (world) => ({
      look: `${field(world, 'updateStrategy.type')}\n${world.show('containers[0].resources')}\nkubectl describe pods -l app=${world.app} | grep -A2 Requests || true`,
      repair: deletePods(world),
      inject() {
        // A DaemonSet makes no pod for a node that its selector rules out, so here the old pods are too large.
        world.outer.updateStrategy = { type: 'OnDelete' };
        world.resources({ cpu: '6' });
        world.last.push('sleep 2', `kubectl set resources ${world.target} --requests=cpu=500m`);
      },
    }),
    slots: ['stale', 'pool', 'cpu'],
  },
];
