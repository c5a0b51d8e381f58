import type { Simulation } from '../../sim/simulation.ts';

/** Any `count` of `options`, where Kubernetes leaves the choice to chance. The result keeps their order. */
export function chooseSome<T>(sim: Simulation, options: readonly T[], count: number, purpose: string): T[] {
  if (count <= 0) return [];
  // Drawing the smaller side leaves fewer branches for a quiz to walk.
  const drawsChosen = count <= options.length / 2;
  const pool = [...options];
  const drawn = new Set<T>();
  while (drawn.size < (drawsChosen ? count : options.length - count)) {
    const option = sim.choose(pool, `${purpose}/${drawn.size}`);
    pool.splice(pool.indexOf(option), 1);
    drawn.add(option);
  }
  return drawsChosen ? options.filter((option) => drawn.has(option)) : pool;
}
