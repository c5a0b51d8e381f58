import { labSchema, type Rubric } from '../exercise/lab/schema.ts';
import type { Dice } from './dice.ts';
import type { Level, Topic } from './id.ts';
import type { CheckId, FaultId, Params, Phrase } from './types.ts';
import { create, HOSTNAME, NEIGHBOURS, specOf, WEIGHTLESS, World, workloadOf } from './world.ts';

export type WorkloadKind = 'Deployment' | 'DaemonSet' | 'ReplicaSet';
export type Goal = 'runs' | 'static' | 'drains';

/** What each pod of the workload needs, and may not request less than. */
export const NEEDS = { cpu: '500m', memory: '512Mi' };
const LASTS_SECONDS = 600;

/** The world of a `find` or `fix` drill. Until a fault is put in, a workload runs on a pool of nodes. */
export class Incident extends World {
  readonly kind: WorkloadKind;
  /** The workload as kubectl names it. */
  readonly target: string;
  readonly pool: readonly string[];
  /** A worker that is not in the pool. */
  readonly outsider: string;
  /** The value of the label `pool`. */
  readonly colour: string;
  /** The name of a static pod, or of the workload that a drain moves. */
  readonly bystander: string;
  isPoolLabelled = true;
  /** More fields for the workload's spec, and for its pods' metadata. */
  readonly outer: Record<string, unknown> = {};
  readonly podMetadata: Record<string, unknown> = {};
  /** Commands to run once the workload is there. */
  readonly last: string[] = [];
  readonly #checks = new Map<CheckId, { params: Params; check: { expect: object[]; rule?: boolean } }>();

  constructor(dice: Dice, level: Level, kind: WorkloadKind) {
    super(dice, level);
    const [outsider, ...others] = dice.shuffle(this.workers) as [string, ...string[]];
    this.kind = kind;
    this.target = `${kind.toLowerCase()}/${this.app}`;
    this.outsider = outsider;
    this.pool = others.slice(0, level === 3 ? 3 : 2).sort();
    this.colour = dice.pick(['green', 'amber', 'violet', 'silver']);
    this.bystander = dice.deal(NEIGHBOURS);
    this.select('pool', this.colour);
    this.resources(NEEDS);
    if (kind !== 'DaemonSet') this.outer.replicas = this.pool.length;
    // A rolling update would need room for old and new pods at once.
    if (kind === 'Deployment') this.outer.strategy = { type: 'Recreate' };
  }

  resources(amounts: object, part: 'requests' | 'limits' = 'requests'): void {
    const [container] = this.spec.containers;
    const resources = (container.resources ?? {}) as Record<string, object>;
    container.resources = { ...resources, [part]: { ...resources[part], ...amounts } };
  }

  /** Adds expectations to a check, which the task then states. */
  expect(key: CheckId, params: Params, expect: object[], rest: object = {}): void {
    const earlier = this.#checks.get(key)?.check.expect ?? [];
    this.#checks.set(key, { params, check: { ...rest, expect: [...earlier, ...expect] } });
  }

  /** Rules out changing another's object. */
  protect(object: string, unchanged = ['spec']): void {
    this.expect('others', {}, [{ object, unchanged }], { rule: true });
  }

  /** Runs one pod of another team's on each node of the pool, whatever befalls the node. */
  addNeighbour(name: string, container: object = WEIGHTLESS): void {
    const matchExpressions = [{ key: HOSTNAME, operator: 'In', values: this.pool }];
    const nodeAffinity = {
      requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions }] },
    };
    this.objects.push(
      workloadOf(
        'DaemonSet',
        name,
        specOf(container, { affinity: { nodeAffinity }, tolerations: [{ operator: 'Exists' }] }),
      ),
    );
    this.protect(`daemonset/${name}`);
  }

  /** The command that merges these fields into the pod template's spec. */
  patch(spec: object): string {
    return `kubectl patch ${this.target} --type=merge -p '${JSON.stringify({ spec: { template: { spec } } })}'`;
  }

  /** The command that sets one value in the pod template's spec, and leaves the rest of its list alone. */
  patchAt(path: string, value: unknown): string {
    return `kubectl patch ${this.target} --type=json -p '${JSON.stringify([{ op: 'add', path: `/spec/template/spec/${path}`, value }])}'`;
  }

  /** The command that prints a field of the pod template's spec. */
  show(path: string): string {
    return `kubectl get ${this.target} -o jsonpath='{.spec.template.spec.${path}}{"\\n"}'`;
  }

  /** Call it last. `isRunning` says that no fault is in the workload's way. */
  finish(isRunning: boolean): { scenario: ReturnType<World['scenario']>; rubric: Rubric; checks: Phrase<CheckId>[] } {
    const { app, pool, target } = this;
    if (this.isPoolLabelled) this.label(pool, 'pool', this.colour);
    const runs = [{ pods: `app=${app}`, count: pool.length, on: pool }];
    this.expect('runs', { app, count: pool.length, pool }, runs, { rule: isRunning });
    const requests = { cpu: { atLeast: NEEDS.cpu }, memory: { atLeast: NEEDS.memory } };
    const template = {
      metadata: this.podMetadata,
      spec: { containers: [{ image: 'nginx', resources: { requests } }] },
    };
    const same = { object: target, unchanged: ['spec.replicas'], has: { spec: { template } } };
    this.expect('same-app', { app, ...NEEDS }, [same], { rule: true });

    const isRule = (key: CheckId): number => Number(this.#checks.get(key)?.check.rule === true);
    const entries = [...this.#checks].sort(
      ([a], [b]) => isRule(a) - isRule(b) || Number(b === 'runs') - Number(a === 'runs'),
    );
    const checks = labSchema.shape.checks.parse(Object.fromEntries(entries.map(([key, { check }]) => [key, check])));
    const workload = workloadOf(this.kind, app, this.spec, this.outer, this.podMetadata);
    return {
      scenario: this.scenario([create([workload]), ...this.last, `sleep ${this.cluster === 'bare' ? 2 : 60}`]),
      rubric: { checks, lasts: LASTS_SECONDS },
      checks: entries.map(([key, { params }]) => ({ key, params })),
    };
  }
}

export interface DrawnFault {
  readonly params?: Params;
  readonly look: string;
  /** It changes only what this fault is about, so that repairs work in any order. */
  readonly repair: string;
  inject(): void;
  /** Puts in something that looks like the fault and does no harm. */
  feign?(): void;
  /** A goal that rules out a shortcut. It gives the fault away, so only `fix` has it. */
  demand?(): void;
}

export interface Fault {
  readonly id: FaultId;
  /** The first is the chapter that explains it. */
  readonly topics: readonly [Topic, ...Topic[]];
  /** The goal that it is in the way of; `runs` unless given. */
  readonly goal?: Goal;
  /** Two faults that share one of these are never in one cluster. */
  readonly slots?: readonly string[];
  /** The only kind of workload that can have it. */
  readonly kind?: WorkloadKind;
  /** `bypass` takes kube-scheduler out, so it mixes only with faults that strike `outside` of it. */
  readonly scheduling?: 'bypass' | 'outside';
  /** Its repair replaces the pods, so it comes after those of the template. */
  readonly isRepairedLast?: boolean;
  /** A reader could fairly believe it of this cluster, so it is no wrong option there. */
  isArguable?(world: Incident): boolean;
  draw(world: Incident): DrawnFault;
}
