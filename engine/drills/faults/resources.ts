// Faults of requests, limits, policies and priority.
import { type DrawnFault, type Fault, type Incident, NEEDS } from '../incident.ts';
import { create, HOSTNAME, NEIGHBOURS, specOf, workloadOf } from '../world.ts';

const setResources = ({ target }: Incident, flag: string): string => `kubectl set resources ${target} ${flag}`;
const refusals = 'kubectl get events --field-selector=reason=FailedCreate | tail -2';
const usingCpu = (cpu: string): object => ({ resources: { requests: { cpu, memory: '0' } } });

function addPolicy(world: Incident, kind: string, spec: object): void {
  world.later.push(create([{ apiVersion: 'v1', kind, metadata: { name: 'team' }, spec }]), 'sleep 1');
  world.protect(`${kind.toLowerCase()}/team`);
}

const addDefaultLimit = (world: Incident, limit: object, request: object): void =>
  addPolicy(world, 'LimitRange', { limits: [{ type: 'Container', default: limit, defaultRequest: request }] });

/** The program uses more memory than the limit that `limit` sets. */
function outOfMemory(world: Incident, look: string, limit: () => void): DrawnFault {
  return {
    look: `kubectl describe pods -l app=${world.app} | grep -A2 -E 'Last State|Limits' || true\n${look}`,
    repair: setResources(world, '--limits=memory=1Gi'),
    inject() {
      Object.assign(world, { cluster: 'kubeadm', needsKubelet: true });
      world.podMetadata.annotations = { 'schedlab.dev/usage': `memory=${world.dice.int(6, 9)}00Mi` };
      limit();
    },
  };
}

/** The pool is full of pods of priority 0, which the class `urgent` can preempt. */
function crowded(world: Incident, inject: () => void): DrawnFault {
  const name = world.dice.deal(NEIGHBOURS);
  return {
    params: { other: name },
    look: `kubectl get priorityclasses\nkubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,CLASS:.spec.priorityClassName`,
    repair: world.patch({ priorityClassName: 'urgent' }),
    inject() {
      world.first.push('kubectl create priorityclass urgent --value=1000');
      for (const node of world.pool) {
        const each = `${name}-${node.slice(-1)}`;
        const spec = specOf(usingCpu('3700m'), {
          nodeSelector: { [HOSTNAME]: node },
          tolerations: [{ operator: 'Exists' }],
        });
        world.objects.push(workloadOf('Deployment', each, spec));
        world.protect(`deployment/${each}`);
      }
      inject();
    },
    demand() {
      const has = { spec: { priority: { atLeast: 1 }, preemptionPolicy: 'PreemptLowerPriority' } };
      world.expect('preempts', { app: world.app }, [{ pods: `app=${world.app}`, has }]);
    },
  };
}

export const resourceFaults: readonly Fault[] = [
  {
    id: 'wrong-unit',
    topics: ['resources'],
    slots: ['cpu', 'memory'],
    draw(world) {
      const [resource, amount] = world.dice.pick([
        ['cpu', '500'],
        ['memory', '512Gi'],
      ] as const);
      return {
        params: { resource },
        look: world.show('containers[0].resources'),
        repair: setResources(world, `--requests=${resource}=${NEEDS[resource]}`),
        inject: () => world.resources({ [world.vary(resource)]: amount }),
      };
    },
  },
  {
    id: 'no-room',
    topics: ['resources'],
    slots: ['cpu'],
    draw(world) {
      const put = (taken: string) => (): void => {
        world.addNeighbour(world.dice.deal(NEIGHBOURS), usingCpu(taken));
        world.resources({ cpu: `${world.dice.int(11, 15)}00m` });
      };
      return {
        look: `${world.show('containers[0].resources')}\nkubectl describe node ${world.pool[0]} | grep -A5 Allocated`,
        repair: setResources(world, `--requests=cpu=${NEEDS.cpu}`),
        inject: put('3'),
        feign: put('2'),
      };
    },
  },
  {
    id: 'quota',
    topics: ['resources'],
    slots: ['memory'],
    scheduling: 'outside',
    draw(world) {
      const put = (memory: string) => (): void => {
        addPolicy(world, 'ResourceQuota', { hard: { 'requests.memory': `${world.pool.length * 600}Mi` } });
        world.resources({ memory });
      };
      return {
        look: `kubectl get quota\n${refusals}`,
        repair: setResources(world, `--requests=memory=${NEEDS.memory}`),
        inject: put('1Gi'),
        feign: put('600Mi'),
      };
    },
  },
  {
    id: 'default-limit',
    topics: ['resources'],
    slots: ['cpu', 'limit-range'],
    scheduling: 'outside',
    draw: (world) => ({
      look: `kubectl describe limitranges\n${refusals}`,
      repair: setResources(world, '--limits=cpu=2'),
      inject: () => addDefaultLimit(world, { cpu: `${world.dice.int(2, 4)}00m` }, { cpu: '100m' }),
      feign: () => addDefaultLimit(world, { cpu: '500m' }, { cpu: '100m' }),
    }),
  },
  {
    id: 'no-class',
    topics: ['priority'],
    slots: ['class'],
    scheduling: 'outside',
    draw(world) {
      const put = (name: string) => (): void => {
        world.first.push('kubectl create priorityclass standard --value=100');
        world.spec.priorityClassName = name;
      };
      return {
        look: `${world.show('priorityClassName')}\nkubectl get priorityclasses`,
        repair: world.patch({ priorityClassName: 'standard' }),
        inject: put(world.dice.pick(['normal', 'standard-priority'])),
        feign: put('standard'),
      };
    },
  },
  {
    id: 'outranked',
    topics: ['priority'],
    slots: ['class', 'cpu'],
    // Where there is no room, a new PriorityClass would make some.
    isArguable: ({ structure }) => structure.includes('no-room'),
    draw: (world) => crowded(world, () => {}),
  },
  {
    id: 'never-preempts',
    topics: ['priority'],
    slots: ['class', 'cpu'],
    draw: (world) =>
      crowded(world, () => {
        world.first.push('kubectl create priorityclass important --value=2000 --preemption-policy=Never');
        world.spec.priorityClassName = 'important';
      }),
  },
  {
    id: 'low-limit',
    topics: ['pressure'],
    slots: ['memory'],
    scheduling: 'outside',
    draw: (world) =>
      outOfMemory(world, world.show('containers[0].resources'), () =>
        world.resources({ memory: NEEDS.memory }, 'limits'),
      ),
  },
  {
    id: 'low-default-limit',
    topics: ['pressure'],
    slots: ['memory', 'limit-range'],
    scheduling: 'outside',
    draw: (world) =>
      outOfMemory(world, 'kubectl describe limitranges', () =>
        addDefaultLimit(world, { memory: NEEDS.memory }, { memory: '64Mi' }),
      ),
  },
];
