import type { IFileSystem, MountableFs } from 'just-bash';
import type { Cluster } from '../cluster/cluster.ts';
import { Disk } from './disk.ts';
import { homeFolder } from './home-folder.ts';
import { type OnLimit, SessionFs } from './session-fs.ts';

export const HOME = '/root';
/** The learner's computer, where the control plane is outside the cluster. */
const WORKSTATION = 'workstation';

/** The computers that the shell can reach, and their file systems. */
export class Network {
  /** Where the learner's own shell runs. Its home folder is the working folder. */
  readonly localHost: string;
  readonly #cluster: () => Cluster;
  readonly #workingFolder: IFileSystem;
  readonly #disks = new Map<string, Disk>();

  constructor(cluster: () => Cluster, workingFolder: IFileSystem) {
    this.#cluster = cluster;
    this.#workingFolder = workingFolder;
    const controlPlane = cluster()
      .machines.list()
      .find(({ files }) =>
        Object.keys(files).some((path) => /\/(kube-apiserver|kube-scheduler|etcd)\.yaml$/.test(path)),
      );
    this.localHost = controlPlane?.name ?? WORKSTATION;
  }

  async fileSystem(hostname: string, onLimit?: OnLimit): Promise<MountableFs> {
    const disk = this.#disks.get(hostname) ?? new Disk(hostname, () => this.#cluster().machines);
    this.#disks.set(hostname, disk);
    await disk.refresh();
    disk.mkdirSync(HOME, { recursive: true });
    const fs = new SessionFs(disk, onLimit);
    if (hostname === this.localHost) fs.mount(HOME, homeFolder(this.#workingFolder, this.#cluster, onLimit));
    return fs;
  }

  async refresh(): Promise<void> {
    for (const disk of this.#disks.values()) await disk.refresh();
  }
}
