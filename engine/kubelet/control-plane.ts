import type { Container, Pod } from '../api/types/index.ts';
import { CONTROLLER_PROGRAMS, type Process, SCHEDULER_PROGRAMS } from '../sim/processes.ts';
import type { Simulation } from '../sim/simulation.ts';
import { baseName, commandOf } from './program.ts';
import { allContainers, isRunning, type PodRun } from './runs.ts';

const PROGRAMS = new Set([...CONTROLLER_PROGRAMS, ...SCHEDULER_PROGRAMS]);

/** The control plane program that a container runs, if it runs one. */
export function processOf(container: Container): Process | undefined {
  const [path, ...args] = commandOf(container);
  const program = baseName(path);
  return PROGRAMS.has(program) ? { program, args } : undefined;
}

/** Such a pod gets a container lifecycle on the instant runtime too, since whether it runs decides what is placed. */
export function runsScheduler({ spec: { containers } }: Pod): boolean {
  return containers.some(({ command, args }) => baseName((command ?? args)?.[0]) === 'kube-scheduler');
}

/**
 * Makes the simulation's processes match a pod's containers. One that has had SIGTERM serves no more, and
 * one on a disconnected machine is as good as gone to everyone else.
 */
export function syncProcesses({ processes, now }: Simulation, run: PodRun, isConnected: boolean): PodRun {
  const wanted = new Map<string, Process>();
  for (const [index, container] of allContainers(run.pod).entries()) {
    const [process, instance] = [processOf(container), run.containers[index]?.current];
    if (process && isConnected && instance && isRunning(instance, now) && !instance.killAt) {
      const { metadata, spec } = run.pod;
      const host = spec.hostNetwork ? spec.nodeName : (spec.hostname ?? metadata.name);
      wanted.set(instance.id, { ...process, config: instance.launch?.config, host });
    }
  }
  if (wanted.size === 0 && !run.processes) return run;
  for (const id of run.processes ?? []) if (!wanted.has(id)) processes.stop(id);
  for (const [id, process] of wanted) if (!run.processes?.includes(id)) processes.start(id, process);
  return { ...run, processes: [...wanted.keys()] };
}
