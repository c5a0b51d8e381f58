import { setTimeout as sleep } from 'node:timers/promises';
import type { Draft, Kind, Pod } from '#engine/api/types/index.ts';
import { KINDS } from '#engine/apiserver/kinds/index.ts';
import { type ControlPlane, startControlPlane, until } from '../real/control-plane.ts';
import type { Case } from './generate.ts';
import type { Answer } from './recordings.ts';
import { ADMISSION_OFF, configurationOf, SHARED_OBJECTS } from './world.ts';

/** A line of the scheduler's log: its message, and its `key="value"` pairs. */
type LogEntry = Readonly<Record<string, string | undefined>>;

const MERGE_PATCH = 'application/merge-patch+json';
const POLL_INTERVAL = 3;
const MARKER: Draft<'Pod'> = {
  kind: 'Pod',
  metadata: { name: 'marker', namespace: 'default' },
  spec: { nodeName: 'nowhere', containers: [{ name: 'marker', image: 'marker' }] },
};

function parseLogLine(line: string): LogEntry {
  const pairs = [...line.matchAll(/ (\w+)=(?:"((?:[^"\\]|\\.)*)"|(\S+))/g)].map(([, key, quoted, bare]) => [
    key,
    quoted ?? bare,
  ]);
  return { ...Object.fromEntries(pairs), text: /\] "([^"]*)"/.exec(line)?.[1] };
}

function collectionOf({ kind, metadata }: Draft<Kind>): string {
  const { apiVersion, plural, namespaced } = KINDS[kind];
  return `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${namespaced ? `/namespaces/${metadata?.namespace}` : ''}/${plural}`;
}

const pathOf = (object: Draft<Kind>): string => `${collectionOf(object)}/${object.metadata?.name}`;

/** The real kube-scheduler with no controllers or kubelets, asked about one case after another. */
export class RealScheduler {
  readonly #plane: ControlPlane;
  #log: LogEntry[] = [];

  private constructor(plane: ControlPlane) {
    this.#plane = plane;
    plane.onSchedulerLog((line) => this.#log.push(parseLogLine(line)));
  }

  /** One scheduler holds the profiles of all the cases. */
  static async start(cases: readonly Case[]): Promise<RealScheduler> {
    const schedulerFlags = [
      '--vmodule=schedule_one=10,eventhandlers=3,preemption=2',
      '--kube-api-qps=5000',
      '--kube-api-burst=5000',
    ];
    const profiles = cases.flatMap(({ profile }) => profile ?? []);
    const schedulerConfig = profiles.length > 0 ? configurationOf(profiles) : undefined;
    const scheduler = new RealScheduler(
      await startControlPlane({ controllers: false, schedulerFlags, schedulerConfig, withoutAdmission: ADMISSION_OFF }),
    );
    for (const object of SHARED_OBJECTS) await scheduler.#create(object);
    return scheduler;
  }

  stop(): void {
    this.#plane.stop();
  }

  async ask({ objects, terminating, probe }: Case): Promise<Answer> {
    const { request } = this.#plane;
    const [pods, nodes] = [objects.filter(({ kind }) => kind === 'Pod'), objects.filter(({ kind }) => kind === 'Node')];
    this.#log = [];
    for (const object of objects) if (object.kind !== 'Pod') await this.#create(object);
    await Promise.all(pods.map((pod) => this.#create(pod)));
    for (const pod of pods) if (terminating.includes(pod.metadata?.name ?? '')) await request('DELETE', pathOf(pod));
    await this.#logged('Add event for node', nodes.length);
    await this.#podsCached();
    await this.#create(probe);
    const answer = await this.#answerFor(probe);
    await request('DELETE', pathOf(probe), { gracePeriodSeconds: 0 });
    await Promise.all(objects.map((object) => request('DELETE', pathOf(object), { gracePeriodSeconds: 0 })));
    await this.#logged('Delete event for node', nodes.length);
    return answer;
  }

  async #create(object: Draft<Kind>): Promise<void> {
    const { request } = this.#plane;
    await request('POST', collectionOf(object), { apiVersion: KINDS[object.kind].apiVersion, ...object });
    if (object.kind !== 'Node' && 'status' in object)
      await request('PATCH', `${pathOf(object)}/status`, { status: object.status }, MERGE_PATCH);
  }

  /**
   * Bound pods reach the scheduler's cache in order, but the probe reaches its queue by another handler, and can
   * overtake them. Once a last bound pod has arrived, the cache has every change before it.
   */
  async #podsCached(): Promise<void> {
    await this.#create(MARKER);
    const isSeen = async (): Promise<boolean> =>
      this.#entries('Add event for scheduled pod').some(({ pod }) => pod === 'default/marker');
    await until('the marker pod', isSeen, POLL_INTERVAL);
    await this.#plane.request('DELETE', pathOf(MARKER), { gracePeriodSeconds: 0 });
  }

  #entries(text: string): LogEntry[] {
    return this.#log.filter((entry) => entry.text?.startsWith(text));
  }

  #logged(text: string, times = 1): Promise<void> {
    return until(`"${text}"`, async () => this.#entries(text).length >= times, POLL_INTERVAL);
  }

  async #answerFor(probe: Draft<'Pod'>): Promise<Answer> {
    const outcomes = ['Successfully bound pod to node', 'Unable to schedule pod', 'Error scheduling pod'];
    await until('a decision', async () => outcomes.some((text) => this.#entries(text).length > 0), POLL_INTERVAL);
    let pod: Pod | undefined;
    await until(
      "the probe's status",
      async () => {
        pod = await this.#plane.request<Pod>('GET', pathOf(probe));
        return pod.status.conditions;
      },
      POLL_INTERVAL,
    );
    const { spec, status } = pod as Pod;
    if (spec.nodeName) return this.#placement(spec.nodeName);
    const message = status.conditions?.[0]?.message;
    return status.nominatedNodeName
      ? { message, nominated: status.nominatedNodeName, victims: await this.#victims() }
      : { message };
  }

  #placement(chosen: string): Answer {
    const totals = new Map(this.#entries("Calculated node's final score").map(({ node, score }) => [node, score]));
    // A node has a total even if every plugin skipped the pod.
    const feasible: Record<string, Record<string, number>> = Object.fromEntries(
      [chosen, ...totals.keys()].map((node) => [node, {}]),
    );
    for (const { node = '', plugin = '', score } of this.#entries('Plugin scored node for pod')) {
      feasible[node] = { ...feasible[node], [plugin]: Number(score) };
    }
    // The real choice is one of the best, so the nodes that tie with it are all of the best.
    return {
      feasible,
      best: Object.keys(feasible)
        .filter((node) => totals.get(node) === totals.get(chosen))
        .sort(),
    };
  }

  /** Victims that were terminating already are logged before the others are deleted, which happens apart. */
  async #victims(): Promise<string[]> {
    const skipped = this.#entries('Victim Pod is already deleted');
    // If they were all terminating, nothing more is logged, and only a pause can show that.
    if (skipped.length > 0) await sleep(500);
    const [started] = this.#entries('Start the preemption asynchronously');
    if (skipped.length === 0 || started) await this.#logged('Async Preemption finished completely');
    return [...skipped, ...this.#entries('Preemptor Pod preempted victim Pod')].map(({ victim = '' }) => victim).sort();
  }
}
