import { humanDuration } from '#engine/api/duration.ts';
import { SECOND } from '#engine/api/time.ts';
import type { ClusterView, LiveCluster } from '../kit/index.ts';
import type { Data, MachineDetail } from './inspect.ts';
import type { Words } from './strings.ts';

export function isApiServing({ running }: ClusterView): boolean {
  return running.etcd && running['kube-apiserver'];
}

/** The most telling thing about a machine right now. */
export function statusOf({ view, data, last }: LiveCluster<Data>, machine: MachineDetail, { status }: Words): string {
  const statics = machine.containers.filter(({ isStatic }) => isStatic);
  if (!machine.isKubeletRunning) return status.kubeletStopped(machine.name);
  if (!machine.isConnected) return status.disconnected(machine.name);
  if (!isApiServing(view)) {
    return statics.length > 0 ? status.apiOff(statics.length, machine.name) : status.apiOffEmpty(machine.name);
  }

  const deleted = last.map(({ command }) => /^kubectl delete pod (\S+)/.exec(command)?.[1]).at(-1);
  if (deleted && !view.pods.some(({ name, isMirror }) => name === deleted && isMirror)) return status.deleted(deleted);
  if (!deleted && !view.running['kube-scheduler']) {
    const pending = view.pods.find(({ node }) => !node);
    return pending ? status.pending(pending.name) : status.schedulerOff;
  }
  const broken = machine.manifests.find(({ error }) => error);
  if (broken?.error) return status.invalid(broken.name, broken.error);

  const mirrors = view.pods.filter(({ isMirror, node }) => isMirror && node === machine.name);
  const unmirrored = statics.find(({ pod }) => !mirrors.some(({ key }) => key === pod));
  if (unmirrored) return status.unmirrored(unmirrored.pod);
  const createdAt = (uid: string): number => data.createdAt[uid] ?? 0;
  const newest = mirrors.toSorted((a, b) => createdAt(b.uid) - createdAt(a.uid))[0];
  if (!newest) return status.none(machine.name);
  const container = statics.find(({ pod }) => pod === newest.key);
  if (container && createdAt(newest.uid) >= container.createdAt + SECOND) {
    const since = (time: number): string => humanDuration(view.now - time);
    return status.newMirror(newest.name, since(createdAt(newest.uid)), since(container.createdAt));
  }
  return mirrors.length === 1 ? status.one(newest.name) : status.many(mirrors.length, machine.name);
}
