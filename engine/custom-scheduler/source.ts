import type { ConfigMap } from '../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../api/well-known.ts';
import { LEAST_USAGE } from './least-usage.ts';

// A reader's scheduler is a ConfigMap, named as the pods' schedulerName.
export const SCHEDULER_NAMESPACE = 'kube-system';
const SCHEDULER_LABEL = 'schedlab.dev/scheduler';
export const CODE_KEY = 'scheduler.js';
export const RESERVED_NAMES: readonly string[] = [DEFAULT_SCHEDULER, LEAST_USAGE];

/** The code in a ConfigMap, or undefined if it is not a scheduler. */
export function codeIn(configMap: ConfigMap | undefined): string | undefined {
  if (!configMap) return undefined;
  const { name, namespace, labels = {} } = configMap.metadata;
  const isScheduler =
    namespace === SCHEDULER_NAMESPACE && Object.hasOwn(labels, SCHEDULER_LABEL) && !RESERVED_NAMES.includes(name);
  return isScheduler ? (configMap.data?.[CODE_KEY] ?? '') : undefined;
}

export function schedulerManifest(name: string, code: string): object {
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace: SCHEDULER_NAMESPACE, labels: { [SCHEDULER_LABEL]: 'true' } },
    data: { [CODE_KEY]: code },
  };
}
