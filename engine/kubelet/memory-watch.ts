import type { Context } from '../apiserver/context.ts';
import { hash } from '../sim/random.ts';
import type { EvictionManager, KubeletParts } from './eviction.ts';
import { parseImage } from './images.ts';
import { chooseOomVictim, firstToRunOut, type OomVictim, oomKilled } from './oom-killer.ts';
import { baseName, firstCommand } from './program.ts';
import { allContainers } from './runs.ts';

function systemOomMessage({ run, name }: OomVictim, now: number): string {
  const container = allContainers(run.pod).find((each) => each.name === name);
  const path = container && (container.command ? firstCommand(container)[0] : parseImage(container.image).repository);
  const pid = 1000 + (hash(now, `${run.pod.metadata.uid}/${name}`) % 60_000);
  return `System OOM encountered, victim process: ${baseName(path)}, pid: ${pid}`;
}

/** Looks at a node when what runs on it changes, and again when its memory is due to run out. */
export function watchMemory({ sim, store }: Context, parts: KubeletParts, evictions: EvictionManager): void {
  const { fleet, runs, meter, workers, nodes } = parts;
  const queue = sim.queue('kubelet/memory', (node) => {
    const pods = meter.cgroups(node);
    const { memory: capacity } = meter.capacity(node);
    const limits = { pods: meter.memoryForPods(node), machine: capacity - meter.system(node).memory };
    const scope = firstToRunOut(pods, limits, sim.now);
    if (scope.dueAt === sim.now) {
      const victim = chooseOomVictim(sim, runs, scope, capacity);
      if (scope.isWholeNode) nodes.record(node, 'Warning', 'SystemOOM', systemOomMessage(victim, sim.now));
      // The pod's worker wakes this queue again.
      workers.submit(oomKilled(victim, sim.now));
      return;
    }
    if (Number.isFinite(scope.dueAt)) queue.setAt(node, scope.dueAt);
    meter.remember(node, pods);
    evictions.plan(node, pods);
  });
  const wake = (node: string): void => {
    if (fleet.runtime === 'realistic') queue.add(node);
  };
  workers.onSync(wake);
  fleet.onResync(wake);
  store.watch('Node', ({ key, before, after }) => {
    const memory = (node: typeof before): string =>
      `${node?.status.capacity?.memory} ${node?.status.allocatable?.memory}`;
    if (fleet.runtime === 'realistic' && memory(before) !== memory(after)) wake(key);
  });
}
