// Which containers `kubectl logs` reads.

import { findCondition } from '../../../api/conditions.ts';
import { compareStrings } from '../../../api/objects.ts';
import { isReady } from '../../../api/pods.ts';
import { quote } from '../../../api/quote.ts';
import { matchesSelector } from '../../../api/selectors.ts';
import type { KubeObject, LabelSelector, Pod } from '../../../api/types/index.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import type { Invocation } from '../../command.ts';
import { SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError, usageError } from '../../errors.ts';
import type { Flags } from '../../flags.ts';
import { fetchTarget, resolveTargets } from '../../resources.ts';
import { TIMED_OUT } from '../../waiting.ts';

export const STREAM_FLAGS = {
  ...SELECTOR_FLAG,
  container: { type: 'string', short: 'c', help: 'The container to read.' },
  'all-containers': { type: 'boolean', help: 'Read every container of the pod.' },
  'all-pods': { type: 'boolean', help: 'Read every pod of a workload, instead of one.' },
  'pod-running-timeout': { type: 'duration', default: 20_000, help: 'How long to wait for a workload to have a pod.' },
} as const satisfies Flags;
type Call = Invocation<typeof STREAM_FLAGS>;

export interface Stream {
  readonly pod: Pod;
  readonly container: string;
}

async function chosenObjects(call: Call): Promise<KubeObject[]> {
  const { args, flags } = call;
  const [name] = args;
  if (args.length > 2 || (name === undefined && !flags.selector)) {
    throw usageError(
      call,
      "expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.\nPOD or TYPE/NAME is a required argument for the logs command",
    );
  }
  if (name !== undefined && flags.selector) throw usageError(call, 'only a selector (-l) or a POD name is allowed');
  const targets = await resolveTargets(call, { args: name?.includes('/') ? [name] : ['pods', ...args.slice(0, 1)] });
  try {
    return targets.flatMap((target) => fetchTarget(call, target));
  } catch (error) {
    if (!(error instanceof ApiError && error.reason === 'NotFound')) throw error;
    throw new KubectlError(`error from server (NotFound): ${error.message} in namespace ${quote(call.namespace)}`);
  }
}

function podSelectorOf(object: KubeObject): LabelSelector {
  const failure = `cannot get the logs from *v1.${object.kind}`;
  if ('spec' in object && 'template' in object.spec) return object.spec.selector;
  if (object.kind !== 'Service') throw new KubectlError(`${failure}: selector for *v1.${object.kind} not implemented`);
  if (object.spec.selector) return { matchLabels: object.spec.selector };
  throw new KubectlError(
    `${failure}: invalid service '${object.metadata.name}': Service is defined without a selector`,
  );
}

/** The pod most likely to have a log comes first: placed, running, ready the longest, restarted the most, oldest. */
function byLikelyLog(a: Pod, b: Pod): number {
  const rank = (pod: Pod): number =>
    (pod.spec.nodeName ? 0 : 8) +
    2 * Math.max(0, ['Running', 'Unknown', 'Pending'].indexOf(pod.status.phase)) +
    (isReady(pod) ? 0 : 1);
  const readySince = (pod: Pod): string => (isReady(pod) && findCondition(pod, 'Ready')?.lastTransitionTime) || '';
  const restarts = ({ status }: Pod): number =>
    Math.max(0, ...(status.containerStatuses ?? []).map((each) => each.restartCount));
  return (
    rank(a) - rank(b) ||
    compareStrings(readySince(a), readySince(b)) ||
    restarts(b) - restarts(a) ||
    compareStrings(a.metadata.creationTimestamp, b.metadata.creationTimestamp)
  );
}

async function podsOf({ cluster, host, flags }: Call, object: KubeObject): Promise<Pod[]> {
  if (object.kind === 'Pod') return [object];
  const selector = podSelectorOf(object);
  const find = (): Pod[] =>
    cluster.store
      .list('Pod', object.metadata.namespace)
      .filter((pod) => matchesSelector(selector, pod.metadata.labels));
  if (!(await host.clock.waitUntil(() => find().length > 0, flags['pod-running-timeout'])))
    throw new KubectlError(TIMED_OUT);
  const pods = find().sort(byLikelyLog);
  if (flags['all-pods']) return pods;
  if (pods.length > 1) host.err(`Found ${pods.length} pods, using pod/${pods[0]?.metadata.name}\n`);
  return pods.slice(0, 1);
}

function containersOf({ host, flags }: Call, { metadata, spec }: Pod, wanted: string): string[] {
  const apps = spec.containers.map(({ name }) => name);
  const inits = (spec.initContainers ?? []).map(({ name }) => name);
  const all = [...inits, ...apps];
  if (flags['all-containers']) return all;
  if (all.includes(wanted)) return [wanted];
  if (wanted) throw new KubectlError(`container ${wanted} is not valid for pod ${metadata.name}`);
  const preferred = metadata.annotations?.['kubectl.kubernetes.io/default-container'];
  if (preferred && all.includes(preferred)) return [preferred];
  if (preferred) host.err(`Default container name ${quote(preferred)} not found in pod ${metadata.name}\n`);
  if (all.length > 1 && !flags['all-pods']) {
    host.err(
      `Defaulted container "${apps[0]}" out of: ${[...apps, ...inits.map((name) => `${name} (init)`)].join(', ')}\n`,
    );
  }
  return apps.slice(0, 1);
}

export async function chosenStreams(call: Call): Promise<Stream[]> {
  const { args, flags } = call;
  const objects = await chosenObjects(call);
  if (objects.length === 0) call.host.err(`No resources found in ${call.namespace} namespace.\n`);
  const wanted = args[1] ?? flags.container;
  if (flags['all-containers'] && wanted) {
    throw new KubectlError(`--all-containers=true should not be specified with container name ${wanted}`);
  }
  if (args.length === 2 && call.given.has('container')) {
    throw new KubectlError('only one of -c or an inline [CONTAINER] arg is allowed');
  }
  const pods: Pod[] = [];
  for (const object of objects) pods.push(...(await podsOf(call, object)));
  return pods.flatMap((pod) => containersOf(call, pod, wanted).map((container) => ({ pod, container })));
}
