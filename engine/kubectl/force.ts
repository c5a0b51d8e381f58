// `replace --force` and `apply --force` delete an object and wait until it is gone before they create it again.
import type { KubeObject } from '../api/types/index.ts';
import type { Invocation } from './command.ts';
import { KubectlError } from './errors.ts';
import { type Flags, type FlagValues, parseBoolean } from './flags.ts';

export const FORCE_FLAGS = {
  force: { type: 'boolean', help: 'Delete the object and create it again, which changes even an immutable field.' },
  'grace-period': { type: 'int', default: -1, help: 'With --force: the seconds that a pod has to stop.' },
  timeout: { type: 'duration', help: 'With --force: how long to wait for the deletion.' },
  wait: { type: 'boolean', help: 'No effect, since --force always waits for the deletion.' },
  cascade: {
    type: 'string',
    default: 'background',
    bare: 'background',
    help: 'With --force: what becomes of dependents: "background", "foreground" or "orphan".',
  },
} as const satisfies Flags;

type ForceCall = Omit<Invocation, 'flags'> & { readonly flags: FlagValues<typeof FORCE_FLAGS> };

const DEFAULT_TIMEOUT = 5 * 60_000;
const POLICIES = ['Background', 'Foreground', 'Orphan'] as const;

export function forceDelete({ cluster, flags }: ForceCall, object: KubeObject, gracePeriod: number): void {
  const legacy = parseBoolean(flags.cascade);
  const cascade = legacy === undefined ? flags.cascade : legacy ? 'background' : 'orphan';
  const propagationPolicy = POLICIES.find((policy) => policy.toLowerCase() === cascade);
  if (!propagationPolicy) {
    throw new KubectlError(`invalid cascade value (${cascade}). Must be "background", "foreground", or "orphan"`);
  }
  cluster.api.delete(object, {
    propagationPolicy,
    gracePeriodSeconds: gracePeriod < 0 ? undefined : gracePeriod,
    causes: [{ type: 'command', isForced: gracePeriod === 0 }],
  });
}

export async function waitUntilGone(
  { host, cluster, flags }: ForceCall,
  objects: readonly KubeObject[],
): Promise<void> {
  for (const { kind, metadata } of objects) {
    const isGone = (): boolean =>
      cluster.store.get(kind, metadata.name, metadata.namespace)?.metadata.uid !== metadata.uid;
    if (!(await host.clock.waitUntil(isGone, flags.timeout || DEFAULT_TIMEOUT))) {
      throw new KubectlError('context deadline exceeded');
    }
  }
}
