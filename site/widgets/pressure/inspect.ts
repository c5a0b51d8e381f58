import { isConditionTrue } from '#engine/api/conditions.ts';
import { podLimits, resourceAmount } from '#engine/api/pod-resources.ts';
import { isTerminal, priorityOf } from '#engine/api/pods.ts';
import { SECOND } from '#engine/api/time.ts';
import type { Pod } from '#engine/api/types/index.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import { podStatus } from '#engine/kubectl/printers/pod-status.ts';
import { loadsOf } from '#engine/kubelet/cgroups.ts';
import { evictionOrder } from '#engine/kubelet/eviction-order.ts';
import { totalMemory } from '#engine/kubelet/load.ts';
import { type PodRun, Runs } from '#engine/kubelet/runs.ts';
import { declaredUsage, MEMORY_THRESHOLD } from '#engine/kubelet/usage.ts';
import type { Inspection } from '../kit/index.ts';
import { type Candidate, CULPRIT, type Happening, NODE, type Sample, type Setting, type Story } from './story.ts';

/** In seconds. The axis grows by whole steps if the clock runs past it. */
const AXIS = { step: 540, longest: 2160 };
const KEY = `default/${CULPRIT}`;
const KINDS = new Map<string, 'killed' | 'backOff'>([
  ['OOMKilled', 'killed'],
  ['CrashLoopBackOff', 'backOff'],
]);

const podsOf = ({ store }: Cluster): Pod[] =>
  store.podsOnNode(NODE).filter(({ metadata }) => metadata.namespace === 'default');
const runsOf = ({ sim }: Cluster): PodRun[] => new Runs(sim).onNode(NODE);
const culpritOf = ({ store }: Cluster): Pod | undefined => store.all('Pod').get(KEY);
const limitOf = (pod: Pod | undefined, resource: string): number =>
  pod ? resourceAmount(podLimits(pod.spec), resource) : 0;

function rank(runs: readonly PodRun[], now: number): Candidate[] {
  return evictionOrder(runs, now).map(({ run, rank: [, priority, headroom] }) => ({
    name: run.pod.metadata.name,
    priority,
    excess: -headroom,
  }));
}

function settingOf(pod: Pod | undefined): Setting {
  const resource = !pod || declaredUsage(pod).usage.leak ? 'memory' : 'cpu';
  return { resource, hasLimit: limitOf(pod, resource) > 0, hasPriority: pod !== undefined && priorityOf(pod) > 0 };
}

/** Gives the culprit's figures at any time until the node next changes. */
function sampler(cluster: Cluster): (time: number) => Omit<Sample, 'at'> {
  const { meter } = cluster.machines;
  const pod = culpritOf(cluster);
  const cgroups = meter.cgroups(NODE);
  const own = loadsOf(cgroups.filter(({ key }) => key === KEY));
  const others = loadsOf(cgroups.filter(({ key }) => key !== KEY));
  const { total, pods } = meter.measure(NODE);
  const cpu = pods.get(KEY)?.cpu ?? 0;
  const spareCpu = meter.capacity(NODE).cpu - total.cpu + cpu;
  const room = meter.memoryForPods(NODE) - MEMORY_THRESHOLD;
  return (time) => ({
    usage: { cpu, memory: totalMemory(own, time) },
    ceiling: {
      cpu: limitOf(pod, 'cpu') || spareCpu,
      memory: limitOf(pod, 'memory') || room - totalMemory(others, time),
    },
  });
}

/** Notes what becomes of the node and its pods, from one instant to the next. */
function chronicler(happenings: Happening[]): (cluster: Cluster, at: number) => void {
  const statuses = new Map<string, string>();
  const rankings = new Map<string, Candidate[]>();
  let before: PodRun[] = [];
  let hadPressure = false;
  return (cluster, at) => {
    const runs = runsOf(cluster);
    // The kubelet ranked the pods as they were just before it stopped one.
    for (const { pod, failure } of runs) {
      if (failure && !rankings.has(pod.metadata.uid)) rankings.set(pod.metadata.uid, rank(before, cluster.sim.now));
    }
    before = runs;
    for (const each of podsOf(cluster)) {
      const { name: pod, uid } = each.metadata;
      const status = each.status.reason ?? podStatus(each);
      const former = statuses.get(uid) ?? status;
      statuses.set(uid, status);
      if (status === former) continue;
      const kind = KINDS.get(status) ?? (status === 'Running' && KINDS.has(former) ? 'restarted' : undefined);
      if (status === 'Evicted') happenings.push({ at, kind: 'evicted', pod, ranking: rankings.get(uid) ?? [] });
      else if (kind) happenings.push({ at, kind, pod });
    }
    const node = cluster.store.get('Node', NODE);
    const hasPressure = node !== undefined && isConditionTrue(node, 'MemoryPressure');
    if (node && hadPressure && !hasPressure) happenings.push({ at, kind: 'relieved' });
    hadPressure = hasPressure;
  };
}

export function inspect({ cluster, start, walk }: Inspection): Story {
  const secondsTo = (time: number): number => (time - start) / SECOND;
  const end = Math.min(AXIS.longest, Math.max(1, Math.ceil(secondsTo(cluster.sim.now) / AXIS.step)) * AXIS.step);
  const samples: Sample[] = [];
  const happenings: Happening[] = [];
  const chronicle = chronicler(happenings);
  let sample: ReturnType<typeof sampler> | undefined;
  walk(end, (then) => {
    const { now } = then.sim;
    const at = secondsTo(now);
    if (sample) samples.push({ at, ...sample(now) });
    sample = sampler(then);
    samples.push({ at, ...sample(now) });
    chronicle(then, at);
  });
  if (sample) samples.push({ at: end, ...sample(start + end * SECOND) });

  const facts = podsOf(cluster).map((pod) => [
    pod.metadata.uid,
    { qosClass: pod.status.qosClass, isEnded: isTerminal(pod), isEvicted: pod.status.reason === 'Evicted' },
  ]);
  return {
    end,
    samples,
    happenings,
    ranking: rank(runsOf(cluster), cluster.sim.now),
    facts: Object.fromEntries(facts),
    setting: settingOf(culpritOf(cluster)),
  };
}
