import { isTerminal } from '../../api/pods.ts';
import { parseTime } from '../../api/time.ts';
import type { Pod } from '../../api/types/index.ts';

export interface Named {
  readonly kind: string;
  readonly name: string;
}

/** What a component knows of why it removes an object. `by` is the controller's object. */
export type Cause =
  | { readonly type: 'silent'; readonly node: string }
  | { readonly type: 'notReady'; readonly node: string }
  | { readonly type: 'tainted'; readonly node: string; readonly taint: string }
  | { readonly type: 'taintEviction'; readonly taint: string; readonly toleratedSeconds: number }
  | { readonly type: 'drained'; readonly node: string; readonly isEviction: boolean }
  | { readonly type: 'evicted' }
  | { readonly type: 'preempted'; readonly node: string; readonly by: string; readonly priorities: readonly number[] }
  | {
      readonly type: 'memoryEviction';
      readonly node: string;
      readonly candidates: number;
      readonly tied: number;
      readonly standing: 'unmeasured' | 'overRequest' | 'withinRequest';
      readonly priority: number;
    }
  | { readonly type: 'oomKilled'; readonly container: string; readonly limit?: string; readonly restarts: number }
  | { readonly type: 'rejected' | 'failed'; readonly reason?: string; readonly message?: string }
  | { readonly type: 'completed' }
  | { readonly type: 'scaledDown'; readonly by: Named; readonly replicas: number }
  | { readonly type: 'rollout' | 'surplus' | 'ineligible' | 'cleared'; readonly by: Named }
  | { readonly type: 'jobStopped'; readonly by: Named; readonly reason: string }
  | { readonly type: 'expired' }
  | { readonly type: 'ownerDeleted' | 'namespaceDeleted' | 'nodeDeleted'; readonly after: Named & { uid?: string } }
  | { readonly type: 'outOfService'; readonly node: string }
  | { readonly type: 'tooManyFinished' | 'staticPodGone' }
  | { readonly type: 'command'; readonly isForced: boolean }
  | { readonly type: 'unrecorded' | 'gone' }
  | { readonly type: 'replaced'; readonly by?: Named; readonly pod: string; readonly uid: string };

/** A cause that came about earlier has its own time, or `null` if that is not known. */
export type DatedCause = Cause & { readonly at?: number | null };

export type Step = Cause & { readonly at: number | null; readonly object: Named };

export function named({ kind, metadata }: { kind: string; metadata: { name: string } }): Named {
  return { kind, name: metadata.name };
}

export function timeOrNull(time: string | null | undefined): number | null {
  return time ? parseTime(time) : null;
}

/** What a pod's own status tells of its OOM kills and its end. */
export function causesInStatus(pod: Pod): DatedCause[] {
  const { phase, reason, message, containerStatuses = [], initContainerStatuses = [] } = pod.status;
  const causes: DatedCause[] = [];
  let at: number | null = null;
  for (const { name, state, lastState, restartCount } of [...initContainerStatuses, ...containerStatuses]) {
    if (state?.terminated?.finishedAt) at = Math.max(at ?? 0, parseTime(state.terminated.finishedAt));
    const kill = [state?.terminated, lastState?.terminated].find((end) => end?.reason === 'OOMKilled');
    if (!kill) continue;
    const container = [...(pod.spec.initContainers ?? []), ...pod.spec.containers].find((each) => each.name === name);
    const limit = container?.resources.limits?.memory;
    causes.push({ type: 'oomKilled', container: name, limit, restarts: restartCount, at: timeOrNull(kill.finishedAt) });
  }
  if (!isTerminal(pod)) return causes;
  if (phase === 'Succeeded') return [...causes, { type: 'completed', at }];
  return [...causes, { type: message?.startsWith('Pod was rejected') ? 'rejected' : 'failed', reason, message, at }];
}
