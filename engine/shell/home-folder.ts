import { type IFileSystem, InMemoryFs, MountableFs } from 'just-bash';
import { toYaml } from '../api/manifest/write.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { kubeconfigDocument, readKubeconfig } from '../kubectl/kubeconfig.ts';
import { LimitError } from '../sim/simulation.ts';
import type { OnLimit } from './session-fs.ts';

const WRITES = new Set<string | symbol>('writeFile appendFile mkdir rm cp mv link symlink'.split(' '));
const READS = new Set<string | symbol>('readFile readFileBuffer readFileBytes stat lstat'.split(' '));

/** ~/.kube, whose one file shows the kubeconfig that is kept with the cluster. */
function kubeFolder(cluster: () => Cluster, onLimit: OnLimit | undefined): InMemoryFs {
  const folder = new InMemoryFs({ '/config': '' });
  async function refuse(): Promise<never> {
    const error = new LimitError('changing ~/.kube is not simulated; use kubectl config');
    onLimit?.(error);
    throw error;
  }
  return new Proxy(folder, {
    get(_, name) {
      if (WRITES.has(name)) return refuse;
      const member: unknown = Reflect.get(folder, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]): unknown => {
        if (READS.has(name)) folder.writeFileSync('/config', toYaml(kubeconfigDocument(readKubeconfig(cluster()))));
        return member.apply(folder, args);
      };
    },
  });
}

/** The working folder with .kube laid over it, so that a scenario's own files do not include that. */
export function homeFolder(workingFolder: IFileSystem, cluster: () => Cluster, onLimit?: OnLimit): IFileSystem {
  const home = new MountableFs({ base: workingFolder });
  home.mount('/.kube', kubeFolder(cluster, onLimit));
  return home;
}
