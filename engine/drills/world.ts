import { toYaml } from '../api/manifest/write.ts';
import type { Scenario } from '../exercise/scenario.ts';
import type { Dice } from './dice.ts';
import { type Level, TOPICS, type Topic } from './id.ts';

export const HOSTNAME = 'kubernetes.io/hostname';
export const ZONE = 'topology.kubernetes.io/zone';

const APPS = ['web', 'api', 'shop', 'search', 'billing', 'mailer', 'gateway', 'catalog'];
export const NEIGHBOURS = ['cache', 'queue', 'ledger', 'indexer', 'reports', 'archive', 'ingest', 'backup'];

/** A key, and two of its values. */
export type Pair = readonly [key: string, value: string, other: string];
export const LABELS: readonly Pair[] = [
  ['disk', 'ssd', 'hdd'],
  ['size', 'large', 'small'],
  ['net', 'fast', 'slow'],
  ['rack', 'r1', 'r2'],
  ['env', 'prod', 'test'],
  ['cpu', 'amd', 'intel'],
  ['power', 'ups', 'mains'],
  ['room', 'east', 'west'],
  ['kernel', 'lts', 'edge'],
  ['uplink', 'fibre', 'copper'],
];
export const TAINTS: readonly Pair[] = [
  ['gpu', 'a100', 't4'],
  ['team', 'blue', 'red'],
  ['dedicated', 'batch', 'db'],
  ['tenant', 'acme', 'globex'],
  ['lifecycle', 'spot', 'reserved'],
  ['audit', 'pci', 'sox'],
  ['stage', 'canary', 'stable'],
];

/** A pod's spec as it is written, before the API server's defaults. */
export interface Spec {
  containers: [{ name: string; image: string; [field: string]: unknown }];
  nodeSelector?: Record<string, string>;
  tolerations?: object[];
  affinity?: Record<string, object>;
  [field: string]: unknown;
}

export const specOf = (container: object = {}, rest: object = {}): Spec => ({
  containers: [{ name: 'app', image: 'nginx', ...container }],
  ...rest,
});

/** Requests of zero, unlike none at all, leave a node's scores as they are. */
export const WEIGHTLESS = { resources: { requests: { cpu: '0', memory: '0' } } };

export function podOf(name: string, spec: Spec, metadata: object = {}): object {
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name, ...metadata }, spec };
}

export function workloadOf(kind: string, name: string, spec: Spec, rest: object = {}, metadata: object = {}): object {
  const labels = { app: name };
  const template = { metadata: { labels, ...metadata }, spec };
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: { name },
    spec: { ...rest, selector: { matchLabels: labels }, template },
  };
}

export function create(objects: readonly object[]): string {
  return `kubectl create -f - <<'EOF'\n${objects.map(toYaml).join('---\n')}EOF`;
}

/** A drill may lean on the chapters that the reader has behind them. */
export function isReadBy(topic: Topic, chapter: Topic): boolean {
  return TOPICS.indexOf(chapter) <= TOPICS.indexOf(topic);
}

/** A cluster in the making. Its setup makes the nodes, runs `first`, creates `objects`, and runs `later`. */
export class World {
  readonly dice: Dice;
  readonly level: Level;
  readonly workers: readonly string[];
  /** The name of what the drill is about. */
  readonly app: string;
  readonly spec: Spec = specOf();
  readonly first: string[] = [];
  readonly objects: object[] = [];
  readonly later: string[] = [];
  readonly files: Record<string, string> = {};
  /** The choices that change the reasoning, and not only a name. */
  readonly structure: string[] = [];
  cluster: Scenario['cluster'] = 'bare';
  needsKubelet = false;

  constructor(dice: Dice, level: Level) {
    this.dice = dice;
    this.level = level;
    this.workers = Array.from({ length: level + 2 }, (_, index) => `node0${index + 1}`);
    this.app = dice.pick(APPS);
  }

  /** Picks a variant, and notes it in the structure. */
  vary<T extends string | number>(...variants: T[]): T {
    const variant = this.dice.pick(variants);
    this.structure.push(String(variant));
    return variant;
  }

  /** Gives each worker one of the variants, and notes how many got which. */
  varyWorkers<T extends string | number>(...variants: T[]): [node: string, variant: T][] {
    const deck = this.dice.shuffle(
      [...variants, ...this.workers.map(() => this.dice.pick(variants))].slice(
        0,
        Math.max(variants.length, this.workers.length),
      ),
    );
    this.structure.push(deck.slice(0, this.workers.length).sort().join('+'));
    return this.workers.map((node, index) => [node, deck[index] as T]);
  }

  label(nodes: readonly string[], key: string, value: string | number): void {
    if (nodes.length > 0) this.first.push(`kubectl label node ${nodes.join(' ')} ${key}=${value}`);
  }

  tolerate(toleration: object): void {
    this.spec.tolerations = [...(this.spec.tolerations ?? []), toleration];
  }

  select(key: string, value: string): void {
    this.spec.nodeSelector = { ...this.spec.nodeSelector, [key]: value };
  }

  affine(kind: string, when: 'required' | 'preferred', rule: object): void {
    const rules = { ...this.spec.affinity?.[kind], [`${when}DuringSchedulingIgnoredDuringExecution`]: rule };
    this.spec.affinity = { ...this.spec.affinity, [kind]: rules };
  }

  scenario(last: readonly string[] = []): Scenario {
    // The presets have node01 in zone a and node02 in zone b.
    const nodes = this.workers.slice(2).map((name, index) => ({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name, labels: { [HOSTNAME]: name, 'kubernetes.io/os': 'linux', [ZONE]: 'abc'[index] } },
      status: { capacity: { cpu: '4', memory: '8Gi', pods: '110' } },
    }));
    const objects = this.objects.length > 0 ? [create(this.objects)] : [];
    const setup = [create(nodes), ...this.first, ...objects, 'sleep 3', ...this.later, ...last].join('\n');
    return { cluster: this.cluster, seed: 1, files: this.files, setup };
  }
}
