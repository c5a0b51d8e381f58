import type { Simulation } from '../../sim/simulation.ts';

/** Writes a line to kube-controller-manager's log, as it appears at the default verbosity. */
export function logInfo(sim: Simulation, source: string, message: string, fields: Record<string, string>): void {
  const pairs = Object.entries(fields).map(([key, value]) => ` ${key}="${value.replaceAll('\0', '\\x00')}"`);
  sim.logs.klog('kube-controller-manager', 'I', source, `"${message}"${pairs.join('')}`);
}
