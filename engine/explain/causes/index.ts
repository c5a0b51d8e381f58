import { findCondition } from '../../api/conditions.ts';
import { controllerOf, objectKey } from '../../api/objects.ts';
import { isMirrorPod, isTerminal } from '../../api/pods.ts';
import { SECOND } from '../../api/time.ts';
import type { Pod } from '../../api/types/index.ts';
import { causesInStatus, named, type Step, timeOrNull } from '../../apiserver/departures/causes.ts';
import type { Departure } from '../../apiserver/departures/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { type Causes, type Link, withChapters } from './chain.ts';
import { refusedLink, refusedLinks, workloadCauses } from './workload.ts';

export type { Causes } from './chain.ts';

/** For a pod that began to go before the record did: only what the object itself says. */
function fromObject(pod: Pod): Link[] {
  const object = named(pod);
  const links: Link[] = causesInStatus(pod).map((cause) => ({ ...cause, at: cause.at ?? null, object }));
  const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = pod.metadata;
  const deadline = timeOrNull(deletionTimestamp);
  if (deadline === null) return links;
  const at = deadline - deletionGracePeriodSeconds * SECOND;
  const { status, reason = '', message = '' } = findCondition(pod, 'DisruptionTarget') ?? {};
  return [
    ...links,
    status === 'True' ? { type: 'disrupted', reason, message, object, at } : { type: 'unrecorded', object, at },
  ];
}

function holdups({ machines, store }: Cluster, pod: Pod): Link[] {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers = [] } = pod.metadata;
  if (!deletionTimestamp) return [];
  const { nodeName: node = '' } = pod.spec;
  const machine = machines.get(node);
  const stamp = { object: named(pod), at: null };
  if (!deletionGracePeriodSeconds) return [{ type: 'heldByFinalizers', finalizers, ...stamp }];
  const isHeard = machine?.isConnected && machine.isKubeletRunning && store.get('Node', node);
  return [{ type: isHeard ? 'stopping' : 'stuck', node, ...stamp }];
}

/** What has become of its place since. */
function sequel(cluster: Cluster, namespace: string, { steps, owner }: Omit<Departure, 'uid'>, pod?: Pod): Link[] {
  const successor = steps.find((step): step is Step & { type: 'replaced' } => step.type === 'replaced');
  if (successor) {
    const now = cluster.store.get('Pod', successor.pod, namespace);
    const stamp = { object: successor.object, at: null };
    if (now?.metadata.uid !== successor.uid || isTerminal(now) || now.metadata.deletionTimestamp) {
      return [{ type: 'successorLeft', ...stamp }];
    }
    return [{ type: 'successor', node: now.spec.nodeName, ...stamp }];
  }
  if (!owner) return [];
  const refusals = refusedLinks(cluster, namespace, owner);
  const isAwaited = owner.kind === 'StatefulSet' && pod?.metadata.deletionTimestamp;
  const isWanted = !steps.some(({ type }) => type === 'scaledDown' || type === 'ownerDeleted');
  if (isAwaited && isWanted) return [{ type: 'nameHeld', by: owner, object: named(pod), at: null }];
  return isWanted ? refusals : [];
}

function podCauses(cluster: Cluster, namespace: string, name: string): Causes | undefined {
  const object = { kind: 'Pod', name };
  const subject = { kind: 'Pod', key: objectKey(namespace, name) };
  const pod = cluster.store.get('Pod', name, namespace);
  const record = cluster.api.departures.of(object, namespace);
  const isRecorded = record !== undefined && (!pod || record.uid === pod.metadata.uid);
  const own = isRecorded ? record.steps : pod ? fromObject(pod) : [];
  const refusal = pod ? undefined : cluster.api.departures.refusalOf(object, namespace);
  const refused = refusal ? [refusedLink(object, refusal)] : [];
  if (own.length === 0) {
    // A StatefulSet's pod has the name of the one that it replaced.
    const isSuccessor = record?.steps.some(
      (step) => step.type === 'replaced' && step.by && step.uid === pod?.metadata.uid,
    );
    if (record && isSuccessor) return { ...subject, state: 'successor', chain: withChapters(record.steps) };
    return refusal && { ...subject, state: 'refused', chain: withChapters(refused) };
  }
  const state = !pod ? 'gone' : pod.metadata.deletionTimestamp ? 'terminating' : isTerminal(pod) ? 'ended' : 'live';
  if (state === 'live') return { ...subject, state, chain: withChapters(own) };
  const { steps, owner } = isRecorded ? record : { steps: [], owner: pod && controllerOf(pod) };
  const after = sequel(cluster, namespace, { steps, owner }, pod);
  if (!owner && after.length === 0 && !(pod && isMirrorPod(pod))) after.push({ type: 'bare', object, at: null });
  return {
    ...subject,
    state,
    chain: withChapters([...own, ...refused, ...(pod ? holdups(cluster, pod) : []), ...after]),
  };
}

/**
 * Why a pod went, was killed or was never made. `name` may also be a workload's, alone or as `deploy/web`. Gives
 * nothing for a pod that nothing has befallen, nor for a name of which nothing is known.
 */
export function causesOf(cluster: Cluster, namespace: string, name: string): Causes | undefined {
  const ofPod = podCauses(cluster, namespace, name);
  if (cluster.store.get('Pod', name, namespace)) return ofPod;
  const ofWorkload = workloadCauses(cluster, namespace, name);
  // What exists is more likely meant than what once did.
  return ofWorkload && ofWorkload.state !== 'gone' ? ofWorkload : (ofPod ?? ofWorkload);
}
