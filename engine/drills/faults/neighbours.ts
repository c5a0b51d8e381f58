// Faults in what a pod asks of other pods.
import type { DrawnFault, Fault, Incident } from '../incident.ts';
import { HOSTNAME, NEIGHBOURS, WEIGHTLESS, ZONE } from '../world.ts';

const term = (app: string, topologyKey: string): object => ({ labelSelector: { matchLabels: { app } }, topologyKey });

function termFault(world: Incident, kind: string, wrong: object, right: object, prepare = (): void => {}): DrawnFault {
  const put = (rule: object) => (): void => {
    prepare();
    world.affine(kind, 'required', [rule]);
  };
  return {
    look: `${world.show(`affinity.${kind}`)}\nkubectl get pods -L app`,
    repair: world.patch({ affinity: { [kind]: { requiredDuringSchedulingIgnoredDuringExecution: [right] } } }),
    inject: put(wrong),
    feign: put(right),
  };
}

export const neighbourFaults: readonly Fault[] = [
  {
    id: 'wide-domain',
    topics: ['spreading'],
    slots: ['anti-affinity'],
    draw: (world) => ({
      ...termFault(
        world,
        'podAntiAffinity',
        term(world.app, world.dice.pick(['pool', 'kubernetes.io/os'])),
        term(world.app, HOSTNAME),
      ),
      demand: () =>
        world.expect('apart', { app: world.app }, [
          { pods: `app=${world.app}`, on: world.pool, spread: { by: HOSTNAME, each: 1 } },
        ]),
    }),
  },
  {
    id: 'no-partner',
    topics: ['spreading'],
    draw(world) {
      const name = world.dice.deal(NEIGHBOURS);
      return termFault(world, 'podAffinity', term(`${name}-v1`, HOSTNAME), term(name, HOSTNAME), () =>
        world.addNeighbour(name),
      );
    },
  },
  {
    id: 'spread-key',
    topics: ['spreading'],
    draw(world) {
      const constraints = (topologyKey: string): object[] => [
        { maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', ...term(world.app, topologyKey) },
      ];
      const put = (key: string) => (): void => {
        world.spec.topologySpreadConstraints = constraints(key);
      };
      return {
        look: `${world.show('topologySpreadConstraints')}\nkubectl get node ${world.pool[0]} --show-labels`,
        repair: world.patch({ topologySpreadConstraints: constraints(ZONE) }),
        inject: put(world.dice.pick(['zone', 'topology.kubernetes.io/region', 'kubernetes.io/zone'])),
        feign: put(ZONE),
      };
    },
  },
  {
    id: 'host-port',
    topics: ['daemonsets'],
    draw(world) {
      const port = world.dice.pick([8080, 9100, 9400]);
      const ports = (hostPort: number): object[] => [{ containerPort: 80, hostPort }];
      const put = (taken: number) => (): void => {
        world.addNeighbour(world.dice.deal(NEIGHBOURS), { ...WEIGHTLESS, ports: ports(taken) });
        world.spec.containers[0].ports = ports(port);
      };
      return {
        look: `kubectl get pods -o custom-columns='NAME:.metadata.name,NODE:.spec.nodeName,PORT:.spec.containers[0].ports[0].hostPort'`,
        repair: world.patchAt('containers/0/ports', ports(port + 2)),
        inject: put(port),
        feign: put(port + 1),
      };
    },
  },
];
