// How the kernel divides a node's CPU: by weight at each level of the cgroup tree, up to each limit.
import type { QosClass } from '../api/types/index.ts';
import type { ContainerCgroup, PodCgroup } from './cgroups.ts';
import { cpuAt } from './load.ts';

interface Claim {
  readonly weight: number;
  readonly wants: number;
  readonly children?: readonly Claim[];
  readonly container?: ContainerCgroup;
}

/** The kubelet turns a request into cgroup v1 shares, and those into a cgroup v2 weight. */
function weightOf(millicores: number): number {
  const shares = Math.min(Math.max(2, Math.floor((millicores * 1024) / 1000)), 262_144);
  return 1 + Math.floor(((shares - 2) * 9999) / 262_142);
}

function group(request: number, children: readonly Claim[], limit = 0): Claim {
  const wants = children.reduce((sum, child) => sum + child.wants, 0);
  return { weight: weightOf(request), wants: Math.min(wants, limit || wants), children };
}

function podClaim(pod: PodCgroup, time: number): Claim {
  const containers = pod.containers.map((container) => {
    const wants = cpuAt(container.load, time);
    return { weight: weightOf(container.cpuRequest), wants: Math.min(wants, container.cpuLimit || wants), container };
  });
  return group(pod.cpuRequest, containers, pod.cpuLimit);
}

/** What one claim leaves of its share goes to the others, so the most modest are served first. */
function divide(amount: number, claims: readonly Claim[], granted: Map<ContainerCgroup, number>): void {
  let [left, weights] = [amount, claims.reduce((sum, { weight }) => sum + weight, 0)];
  for (const claim of [...claims].sort((a, b) => a.wants / a.weight - b.wants / b.weight)) {
    const share = Math.min(claim.wants, (left * claim.weight) / weights);
    [left, weights] = [left - share, weights - claim.weight];
    if (claim.container) granted.set(claim.container, share);
    else divide(share, claim.children ?? [], granted);
  }
}

/** The millicores that each container gets at `time`, out of `available`. */
export function shareCpu(pods: readonly PodCgroup[], available: number, time: number): Map<ContainerCgroup, number> {
  const inClass = (qos: QosClass): PodCgroup[] => pods.filter((pod) => pod.qos === qos);
  const claims = (qos: QosClass): Claim[] => inClass(qos).map((pod) => podClaim(pod, time));
  const burstableRequests = inClass('Burstable').reduce((sum, { cpuRequest }) => sum + cpuRequest, 0);
  const top = [...claims('Guaranteed'), group(burstableRequests, claims('Burstable')), group(0, claims('BestEffort'))];
  const granted = new Map<ContainerCgroup, number>();
  divide(available, top, granted);
  return granted;
}

/** Whether a limit holds the pod back at `time`. Getting less on a crowded node is not throttling. */
export function isThrottled(pod: PodCgroup, time: number): boolean {
  return podClaim(pod, time).wants < pod.containers.reduce((sum, { load }) => sum + cpuAt(load, time), 0);
}
