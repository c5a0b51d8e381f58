import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';

const VERSION = KUBERNETES_VERSION.slice(1);
const PREFIX = resolve('.cache', `kubernetes-${VERSION}`);
const PROGRAMS = ['etcd', 'kubectl', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];

/** The folder that holds the real programs, if they are installed: `K8S_BIN`, or our own copy. */
export function installedBinaries(): string | undefined {
  const bin = process.env.K8S_BIN || join(PREFIX, 'bin');
  return PROGRAMS.every((program) => existsSync(join(bin, program))) ? bin : undefined;
}

/** The same, after installing them from conda-forge if need be. */
export function requireBinaries(): string {
  if (!installedBinaries() && !process.env.K8S_BIN) {
    const packages = [`kubernetes-server=${VERSION}`, `kubernetes-client=${VERSION}`, 'etcd'];
    const { error } = spawnSync('micromamba', ['create', '-y', '-p', PREFIX, '-c', 'conda-forge', ...packages], {
      stdio: ['ignore', 2, 2],
    });
    if (error)
      throw new Error('Recording needs micromamba on PATH, or K8S_BIN set to a folder with the real programs.');
  }
  const bin = installedBinaries();
  if (!bin) throw new Error(`${process.env.K8S_BIN || PREFIX} does not hold all of ${PROGRAMS.join(', ')}.`);
  return bin;
}
