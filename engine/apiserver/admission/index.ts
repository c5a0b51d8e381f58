import type { Processes } from '../../sim/processes.ts';
import { defaultTolerationSeconds } from './default-toleration-seconds.ts';
import { namespaceLifecycle } from './namespace-lifecycle.ts';
import type { AdmissionPlugin } from './plugin.ts';
import { priority } from './priority.ts';
import { runtimeClass } from './runtime-class.ts';
import { serviceAccount } from './service-account.ts';
import { taintNodesByCondition } from './taint-nodes-by-condition.ts';

/** In upstream's order. LimitRanger, which is not simulated, comes second there, and ResourceQuota last. */
const PLUGINS: readonly AdmissionPlugin[] = [
  namespaceLifecycle,
  serviceAccount,
  taintNodesByCondition,
  priority,
  defaultTolerationSeconds,
  runtimeClass,
];

export function enabledPlugins(processes: Processes): AdmissionPlugin[] {
  const disabled = processes.flag('kube-apiserver', 'disable-admission-plugins')?.split(',') ?? [];
  return PLUGINS.filter(({ name }) => !disabled.includes(name));
}
