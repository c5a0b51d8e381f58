// What a container finds in its hostPath and ConfigMap volumes. Only kube-scheduler ever looks.
import { lookup } from '../api/objects.ts';
import type { Container, Pod, Volume } from '../api/types/index.ts';
import type { Store } from '../apiserver/store.ts';
import type { Surroundings } from '../sim/processes.ts';
import type { Machine } from './fleet.ts';

interface Source extends Volume {
  hostPath?: { path: string };
  configMap?: { name?: string; optional?: boolean; items?: { key: string; path: string }[] };
}

function stepsOf(...paths: string[]): string[] {
  return paths.flatMap((path) => path.split('/')).filter((step) => step !== '' && step !== '.');
}

/** The volume whose mount is the longest to cover a path, and the steps that lead to it within that volume. */
function locate(path: string, pod: Pod, { volumeMounts = [] }: Container): [Source, string[]] | undefined {
  const steps = stepsOf(path);
  const [mount] = volumeMounts
    .map((each) => ({ ...each, prefix: stepsOf(each.mountPath) }))
    .filter(({ prefix }) => prefix.every((step, index) => step === steps[index]))
    .sort((a, b) => b.prefix.length - a.prefix.length);
  const volume = pod.spec.volumes?.find(({ name }) => name === mount?.name);
  return mount && volume && [volume, stepsOf(mount.subPath ?? '', ...steps.slice(mount.prefix.length))];
}

export function surroundingsOf(
  pod: Pod,
  container: Container,
  machine: Machine,
  store: Store,
  isStatic: boolean,
): Surroundings {
  return {
    isMounted: (path) => locate(path, pod, container) !== undefined,
    hasServiceAccount: !isStatic,
    readFile(path) {
      const [volume, steps = []] = locate(path, pod, container) ?? [];
      if (volume?.hostPath) return lookup(machine.files, `/${stepsOf(volume.hostPath.path, ...steps).join('/')}`);
      const { name, items } = volume?.configMap ?? {};
      const key = items ? items.find((item) => item.path === steps.join('/'))?.key : steps.join('/');
      return name && key ? lookup(store.get('ConfigMap', name, pod.metadata.namespace)?.data, key) : undefined;
    },
  };
}

/** The FailedMount message for the first ConfigMap volume that cannot be set up. */
export function mountFailure({ metadata, spec }: Pod, store: Store): string | undefined {
  for (const { name, configMap } of (spec.volumes ?? []) as Source[]) {
    if (!configMap?.name || configMap.optional || store.get('ConfigMap', configMap.name, metadata.namespace)) continue;
    return `MountVolume.SetUp failed for volume "${name}" : configmap "${configMap.name}" not found`;
  }
  return undefined;
}
