// Faults in what a pod asks of a node's labels.
import type { Fault, Incident } from '../incident.ts';
import { LABELS } from '../world.ts';

const NODE_LABELS = 'kubectl get nodes -L';
const terms = (...lists: object[][]): object => ({
  nodeSelectorTerms: lists.map((matchExpressions) => ({ matchExpressions })),
});

/** A required node affinity that is `wrong` and should be `right`, over a label that `label` puts on the pool. */
function affinityFault(world: Incident, key: string, label: () => void, wrong: object, right: object) {
  const put = (rule: object) => (): void => {
    label();
    world.affine('nodeAffinity', 'required', rule);
  };
  return {
    look: `${world.show('affinity.nodeAffinity')}\n${NODE_LABELS} ${key}`,
    repair: world.patch({ affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: right } } }),
    inject: put(wrong),
    feign: put(right),
  };
}

export const labelFaults: readonly Fault[] = [
  {
    id: 'selector-typo',
    topics: ['labels'],
    slots: ['pool'],
    draw: (world) => ({
      look: `${world.show('nodeSelector')}\n${NODE_LABELS} pool`,
      repair: world.patch({ nodeSelector: { pool: world.colour } }),
      inject() {
        const { colour } = world;
        const typos = {
          case: colour.replace(/^./, (letter) => letter.toUpperCase()),
          swap: colour.replace(/(.)(.)$/, '$2$1'),
        };
        world.select('pool', typos[world.vary('case', 'swap')]);
      },
    }),
  },
  {
    id: 'unlabelled',
    topics: ['labels'],
    slots: ['pool'],
    draw: (world) => ({
      look: `${world.show('nodeSelector')}\n${NODE_LABELS} pool`,
      repair: `kubectl label node ${world.pool.join(' ')} pool=${world.colour} --overwrite`,
      inject() {
        world.isPoolLabelled = false;
        if (world.vary('missing', 'annotated') === 'annotated')
          world.first.push(`kubectl annotate node ${world.pool.join(' ')} pool=${world.colour}`);
      },
    }),
  },
  {
    id: 'stray-label',
    topics: ['labels'],
    slots: ['pool'],
    draw: (world) => ({
      params: { node: world.outsider },
      look: `${NODE_LABELS} pool`,
      repair: `kubectl label node ${world.outsider} pool-\nkubectl delete pods -l app=${world.app}`,
      inject: () => world.label([world.outsider], 'pool', world.colour),
      feign: () => world.label([world.outsider], 'pool', 'spare'),
    }),
  },
  {
    id: 'second-selector',
    topics: ['labels'],
    draw(world) {
      const [key, value] = world.dice.deal(LABELS);
      const put = (nodes: readonly string[]) => (): void => {
        world.label(nodes, key, value);
        world.select(key, value);
      };
      return {
        params: { label: `${key}=${value}` },
        look: `${world.show('nodeSelector')}\n${NODE_LABELS} pool,${key}`,
        repair: world.patch({ nodeSelector: { [key]: null } }),
        inject: put([world.outsider]),
        feign: put(world.workers),
      };
    },
  },
  {
    id: 'affinity-and',
    topics: ['affinity'],
    slots: ['node-affinity'],
    draw(world) {
      const [key, value, other] = world.dice.deal(LABELS);
      const [first, second] = [value, other].map((each) => ({ key, operator: 'In', values: [each] })) as [
        object,
        object,
      ];
      const label = (): void => {
        world.label(world.pool.slice(0, 1), key, value);
        world.label(world.pool.slice(1), key, other);
      };
      return { params: { key }, ...affinityFault(world, key, label, terms([first, second]), terms([first], [second])) };
    },
  },
  {
    id: 'affinity-operator',
    topics: ['affinity'],
    slots: ['node-affinity'],
    draw(world) {
      const [key, value] = world.dice.deal(LABELS);
      const rule = (operator: string): object =>
        terms([operator.endsWith('In') ? { key, operator, values: [value] } : { key, operator }]);
      const [wrong, right] = world.dice.pick([
        ['NotIn', 'In'],
        ['DoesNotExist', 'Exists'],
      ] as const);
      return {
        params: { key },
        ...affinityFault(world, key, () => world.label(world.pool, key, value), rule(wrong), rule(right)),
      };
    },
  },
  {
    id: 'affinity-bound',
    topics: ['affinity'],
    slots: ['node-affinity'],
    draw(world) {
      const [key, number] = ['generation', world.dice.int(3, 8)];
      const [operator, step] = world.dice.pick([
        ['Gt', -1],
        ['Lt', 1],
      ] as const);
      const rule = (bound: number): object => terms([{ key, operator, values: [String(bound)] }]);
      return {
        params: { key },
        ...affinityFault(world, key, () => world.label(world.pool, key, number), rule(number), rule(number + step)),
      };
    },
  },
];
