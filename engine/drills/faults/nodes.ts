// Faults of taints, and of the state of the pool's nodes.
import type { DrawnFault, Fault, Incident } from '../incident.ts';
import { TAINTS } from '../world.ts';

/** A taint on the pool. `near` gives the toleration that the pods have in place of the right one. */
function taintFault(world: Incident, near: (key: string, value: string, other: string) => object): DrawnFault {
  const [key, value, other] = world.dice.deal(TAINTS);
  const right = { key, value, effect: 'NoSchedule' };
  const put = (toleration: object) => (): void => {
    world.later.push(`kubectl taint node ${world.pool.join(' ')} ${key}=${value}:NoSchedule`);
    world.tolerate(toleration);
    const kept = world.pool.map((node) => ({ object: `node/${node}`, has: { spec: { taints: [right] } } }));
    world.expect('taints', {}, kept, { rule: true });
  };
  return {
    params: { key },
    look: `${world.show('tolerations')}\nkubectl get node ${world.pool[0]} -o jsonpath='{.spec.taints}{"\\n"}'`,
    repair: world.patchAt('tolerations/-', right),
    inject: put(near(key, value, other)),
    feign: put(world.dice.pick([right, { key, operator: 'Exists' }, { key, value }])),
  };
}

/** Each node of the pool is silenced by one command and brought back by another. */
function silence(
  world: Incident,
  look: string,
  stop: (node: string) => string,
  start: (node: string) => string,
): DrawnFault {
  return {
    look: `kubectl get nodes\n${look}`,
    repair: [...world.pool.map(start), 'sleep 15'].join('\n'),
    inject: () => world.later.push(...world.pool.map(stop), 'sleep 65'),
  };
}

export const nodeFaults: readonly Fault[] = [
  {
    id: 'untolerated',
    topics: ['taints', 'daemonsets'],
    draw: (world) => taintFault(world, (key, value) => ({ key: `example.com/${key}`, value, effect: 'NoSchedule' })),
  },
  {
    id: 'toleration-value',
    topics: ['taints'],
    draw: (world) =>
      taintFault(world, (key, _, other) => ({
        key,
        ...(world.dice.oneIn(2) && { value: other }),
        effect: 'NoSchedule',
      })),
  },
  {
    id: 'toleration-effect',
    topics: ['taints'],
    draw: (world) =>
      taintFault(world, (key, value) => ({ key, value, effect: world.dice.pick(['NoExecute', 'PreferNoSchedule']) })),
  },
  {
    id: 'kubelet-stopped',
    topics: ['node-failure'],
    slots: ['silent'],
    kind: 'Deployment',
    draw: (world) =>
      silence(
        world,
        `ssh ${world.pool[0]} systemctl is-active kubelet || true`,
        (node) => `ssh ${node} systemctl stop kubelet`,
        (node) => `ssh ${node} systemctl start kubelet`,
      ),
  },
  {
    id: 'disconnected',
    topics: ['node-failure'],
    slots: ['silent'],
    kind: 'Deployment',
    draw: (world) =>
      silence(
        world,
        `ssh ${world.pool[0]} hostname || true`,
        (node) => `docker network disconnect kind ${node}`,
        (node) => `docker network connect kind ${node}`,
      ),
  },
  {
    id: 'cordoned',
    topics: ['maintenance'],
    kind: 'Deployment',
    draw: (world) => ({
      look: 'kubectl get nodes',
      repair: `kubectl uncordon ${world.pool.join(' ')}`,
      inject: () => world.later.push(`kubectl cordon ${world.pool.join(' ')}`),
      feign: () => world.later.push('kubectl cordon controlplane'),
    }),
  },
];
