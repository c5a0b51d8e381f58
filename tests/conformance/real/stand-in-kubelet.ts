// Plays every node's kubelet for a real control plane: heartbeats, starting bound pods, finishing deletions.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isConditionTrue } from '#engine/api/conditions.ts';
import { isReady, isTerminal } from '#engine/api/pods.ts';
import type { Node, Pod } from '#engine/api/types/index.ts';
import { KUBERNETES_VERSION, NODE_LEASE_NAMESPACE } from '#engine/api/well-known.ts';
import type { ControlPlane } from './control-plane.ts';

const SYNC_MS = 400;
const LEASE_RENEWAL_MS = 10_000;

const HEALTHY = [
  ['MemoryPressure', 'False', 'KubeletHasSufficientMemory', 'kubelet has sufficient memory available'],
  ['DiskPressure', 'False', 'KubeletHasNoDiskPressure', 'kubelet has no disk pressure'],
  ['PIDPressure', 'False', 'KubeletHasSufficientPID', 'kubelet has sufficient PID available'],
  ['Ready', 'True', 'KubeletReady', 'kubelet is posting ready status'],
] as const;
const STARTED = ['PodReadyToStartContainers', 'Initialized', 'Ready', 'ContainersReady', 'PodScheduled'];

function healthyStatus(now: string): object {
  const times = { lastHeartbeatTime: now, lastTransitionTime: now };
  return {
    nodeInfo: { kubeletVersion: KUBERNETES_VERSION },
    conditions: HEALTHY.map(([type, status, reason, message]) => ({ type, status, reason, message, ...times })),
  };
}

function runningStatus(pod: Pod, now: string): object {
  const running = { imageID: '', ready: true, started: true, restartCount: 0, state: { running: { startedAt: now } } };
  return {
    phase: 'Running',
    startTime: pod.status.startTime ?? now,
    conditions: STARTED.map((type) => ({ type, status: 'True', lastTransitionTime: now })),
    containerStatuses: pod.spec.containers.map(({ name, image }) => ({ name, image, ...running })),
  };
}

/** Keeps a local copy of a collection from one watch, so that an idle cluster costs no requests. */
function mirror<T extends Node | Pod>({ bin, dir, kubeconfig }: ControlPlane, path: string, signal: AbortSignal) {
  const objects = new Map<string, T>();
  const watch = spawn(
    join(bin, 'kubectl'),
    ['get', '--raw', `${path}?watch=true&resourceVersion=0&timeoutSeconds=86400`],
    {
      env: { KUBECONFIG: kubeconfig, HOME: dir },
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  signal.addEventListener('abort', () => watch.kill());
  createInterface(watch.stdout).on('line', (line) => {
    if (signal.aborted) return;
    const { type, object } = JSON.parse(line) as { type: string; object: T };
    if (type === 'ERROR') throw new Error(`the watch on ${path} failed: ${line}`);
    if (type === 'DELETED') objects.delete(object.metadata.uid);
    else objects.set(object.metadata.uid, object);
  });
  return objects;
}

/** Returns a function that stops them. A node for which `isSilent` holds hears nothing and says nothing. */
export function startStandInKubelets(plane: ControlPlane, isSilent: (node: string) => boolean): () => void {
  const lifetime = new AbortController();
  const nodes = mirror<Node>(plane, '/api/v1/nodes', lifetime.signal);
  const pods = mirror<Pod>(plane, '/api/v1/pods', lifetime.signal);
  const renewedAt = new Map<string, number>();
  const inFlight = new Set<string>();

  const send = (method: string, path: string, body: object, contentType?: string): void => {
    if (inFlight.has(path)) return;
    inFlight.add(path);
    // A write that lost a race is made again, if it is still needed, at the next sync.
    const done = (): boolean => inFlight.delete(path);
    plane.request(method, path, body, contentType).then(done, done);
  };
  const report = (path: string, { metadata: { uid } }: Node | Pod, status: object): void =>
    send('PATCH', `${path}/status`, { metadata: { uid }, status }, 'application/strategic-merge-patch+json');

  const syncNode = (node: Node, now: string): void => {
    const { name, uid } = node.metadata;
    if (!isConditionTrue(node, 'Ready')) report(`/api/v1/nodes/${name}`, node, healthyStatus(now));
    if (Date.now() - (renewedAt.get(uid) ?? 0) < LEASE_RENEWAL_MS) return;
    renewedAt.set(uid, Date.now());
    const spec = { holderIdentity: name, leaseDurationSeconds: 40, renewTime: now.replace('Z', '000Z') };
    send(
      'PATCH',
      `/apis/coordination.k8s.io/v1/namespaces/${NODE_LEASE_NAMESPACE}/leases/${name}?fieldManager=kubelet`,
      { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata: { name }, spec },
      'application/apply-patch+yaml',
    );
  };

  const syncPod = (pod: Pod, now: string): void => {
    const { namespace, name, uid, deletionTimestamp, deletionGracePeriodSeconds } = pod.metadata;
    const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
    if (!deletionTimestamp) {
      if (!isReady(pod) && !isTerminal(pod)) report(path, pod, runningStatus(pod, now));
    } else if (deletionGracePeriodSeconds !== 0) {
      send('DELETE', path, { gracePeriodSeconds: 0, preconditions: { uid } });
    }
  };

  const timer = setInterval(() => {
    const now = new Date().toISOString();
    const heard = [...nodes.values()].filter((node) => !isSilent(node.metadata.name));
    const names = new Set(heard.map((node) => node.metadata.name));
    for (const node of heard) syncNode(node, now);
    for (const pod of pods.values()) if (names.has(pod.spec.nodeName ?? '')) syncPod(pod, now);
  }, SYNC_MS);

  return () => {
    clearInterval(timer);
    lifetime.abort();
  };
}
