import { compareStrings, keyOf } from '#engine/api/objects.ts';
import { parseTime } from '#engine/api/time.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import { MANIFEST_FOLDER, type Machine } from '#engine/kubelet/index.ts';
import { readManifests } from '#engine/kubelet/manifests.ts';
import type { Inspection } from '../kit/index.ts';

export interface FileView {
  readonly path: string;
  readonly name: string;
  /** Why the kubelet makes no pod of it. */
  readonly error?: string;
}

export interface ContainerView {
  readonly id: string;
  readonly name: string;
  /** The pod's `namespace/name`. */
  readonly pod: string;
  readonly isStatic: boolean;
  readonly createdAt: number;
}

/** What is true on a machine, whatever the API says. */
export interface MachineDetail {
  readonly name: string;
  /** Absent if the kubelet watches none. */
  readonly folder?: string;
  readonly isConnected: boolean;
  readonly isKubeletRunning: boolean;
  readonly manifests: readonly FileView[];
  /** YAML files that lie where the kubelet does not look. */
  readonly parked: readonly FileView[];
  readonly containers: readonly ContainerView[];
}

export interface Data {
  readonly machines: readonly MachineDetail[];
  /** When each pod's API object was created, by uid. */
  readonly createdAt: Readonly<Record<string, number>>;
}

const PARKING_FOLDERS = ['/tmp', '/etc/kubernetes', MANIFEST_FOLDER];

const fileAt = (path: string): FileView => ({ path, name: path.slice(path.lastIndexOf('/') + 1) });

function viewMachine(cluster: Cluster, machine: Machine): MachineDetail {
  const { name, staticPodPath, isConnected, isKubeletRunning } = machine;
  const manifests = readManifests(machine).map(({ path, error }) => ({ ...fileAt(path), error }));
  const parked = Object.keys(machine.files)
    .filter((path) => path.endsWith('.yaml') && !manifests.some((manifest) => manifest.path === path))
    .filter((path) => PARKING_FOLDERS.includes(path.slice(0, path.lastIndexOf('/'))))
    .sort(compareStrings)
    .map(fileAt);
  const containers = cluster.machines
    .containers(name)
    .filter(({ isRunning }) => isRunning)
    .map(({ id, name, pod, createdAt }) => {
      const isStatic = pod.metadata.annotations?.['kubernetes.io/config.source'] === 'file';
      return { id, name, pod: keyOf(pod), isStatic, createdAt };
    });
  return { name, folder: staticPodPath, isConnected, isKubeletRunning, manifests, parked, containers };
}

export function inspect({ cluster }: Inspection): Data {
  const pods = [...cluster.store.all('Pod').values()];
  return {
    machines: cluster.machines.list().map((machine) => viewMachine(cluster, machine)),
    createdAt: Object.fromEntries(pods.map(({ metadata }) => [metadata.uid, parseTime(metadata.creationTimestamp)])),
  };
}
