import type { Processes } from '../../sim/processes.ts';
import { defaultTolerationSeconds } from './default-toleration-seconds.ts';
import { limitRanger } from './limit-ranger.ts';
import { namespaceLifecycle } from './namespace-lifecycle.ts';
import type { AdmissionPlugin } from './plugin.ts';
import { priority } from './priority.ts';
import { resourceQuota } from './quota/index.ts';
import { runtimeClass } from './runtime-class.ts';
import { serviceAccount } from './service-account.ts';
import { taintNodesByCondition } from './taint-nodes-by-condition.ts';

/** In upstream's order. */
const PLUGINS: readonly AdmissionPlugin[] = [
  namespaceLifecycle,
  limitRanger,
  serviceAccount,
  taintNodesByCondition,
  priority,
  defaultTolerationSeconds,
  runtimeClass,
  resourceQuota,
];

export function enabledPlugins(processes: Processes): AdmissionPlugin[] {
  const disabled = processes.flag('kube-apiserver', 'disable-admission-plugins')?.split(',') ?? [];
  return PLUGINS.filter(({ name }) => !disabled.includes(name));
}
