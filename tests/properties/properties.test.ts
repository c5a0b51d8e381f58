// RUNS=500 SEED=7 npx vitest run tests/properties   searches further than the usual quick run.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Cluster } from '#engine/cluster/cluster.ts';
import { createCluster } from '#engine/cluster/presets.ts';
import { loadsOf } from '#engine/kubelet/cgroups.ts';
import { totalMemory } from '#engine/kubelet/load.ts';
import { actions, duration, openCluster, perform } from './actions.ts';
import { violations } from './oracle.ts';
import { RECOVERY, unfinishedWork } from './rest.ts';

const RUNS = Number(process.env.RUNS ?? 6);
const SEED = Number(process.env.SEED ?? 1);

/** An exception anywhere in the engine fails the property that met it. */
function holds<T>(name: string, cases: fc.Arbitrary<T>, check: (value: T) => Promise<void>, numRuns = RUNS) {
  const timeout = Math.max(300_000, numRuns * 5000);
  const options = { seed: SEED, numRuns, includeErrorInReport: true };
  test(name, () => fc.assert(fc.asyncProperty(cases, check), options), timeout);
}

const saved = (cluster: Cluster) => JSON.stringify(cluster.snapshot());

describe.each(['bare', 'kubeadm'] as const)('%s', (preset) => {
  holds(
    'no binding overcommits a node or breaks a hard constraint',
    actions(),
    async (list) => {
      const cluster = await openCluster(preset);
      const { store } = cluster;
      const broken: string[] = [];
      store.watch('Pod', ({ key, before, after }) => {
        if (!before || before.spec.nodeName || !after?.spec.nodeName) return;
        const node = store.get('Node', after.spec.nodeName);
        const rules = node ? violations(store, after, node) : ['no such node'];
        broken.push(...rules.map((rule) => `${key} on ${after.spec.nodeName}: ${rule}`));
      });
      await perform(cluster, list);
      expect(broken).toEqual([]);
    },
    3 * RUNS,
  );

  holds(
    'a seed replays byte for byte',
    fc.tuple(fc.integer({ min: 2, max: 1000 }), actions()),
    async ([seed, list]) => {
      const play = async () => {
        // Asking for another seed makes the preset be built afresh.
        createCluster(preset, 1);
        const cluster = await openCluster(preset, seed);
        return (await perform(cluster, list)) + saved(cluster);
      };
      expect(await play()).toBe(await play());
    },
    Math.ceil(RUNS / 2),
  );

  holds('a fork leaves its parent untouched', fc.tuple(actions(), actions()), async ([past, future]) => {
    const parent = await openCluster(preset);
    await perform(parent, past);
    const before = saved(parent);
    await perform(parent.fork(), future);
    expect(saved(parent)).toBe(before);
  });

  const copies = {
    'a fork': (cluster: Cluster) => cluster.fork(),
    'a snapshot through JSON': (cluster: Cluster) => new Cluster(JSON.parse(saved(cluster))),
  };
  for (const [name, copyOf] of Object.entries(copies)) {
    holds(`${name} continues exactly as its parent does`, actions(), async (list) => {
      const parent = await openCluster(preset);
      let copy = copyOf(parent);
      // Copying before every step catches state that is missed only for a moment.
      for (const action of list) {
        copy = copyOf(copy);
        expect(await perform(copy, [action])).toBe(await perform(parent, [action]));
      }
      expect(copy.snapshot()).toEqual(parent.snapshot());
    });
  }

  const naps = fc.array(duration, { minLength: 2, maxLength: 12 });
  holds('one long sleep equals many short ones', fc.tuple(actions(), naps), async ([list, times]) => {
    const cluster = await openCluster(preset);
    await perform(cluster, list);
    const [long, short] = [cluster.fork(), cluster.fork()];
    long.sim.advance(times.reduce((a, b) => a + b));
    for (const time of times) short.sim.advance(time);
    expect(saved(short)).toBe(saved(long));
  });

  holds('controllers settle once the faults end', actions({ mayPin: false }), async (list) => {
    const cluster = await openCluster(preset);
    await perform(cluster, [...list, ...RECOVERY]);
    expect(unfinishedWork(cluster)).toEqual([]);
  });
});

holds('no container outlives its memory limit, nor a node its memory', actions(), async (list) => {
  const cluster = await openCluster('kubeadm');
  const { machines, sim } = cluster;
  for (const action of list) {
    await perform(cluster, [action]);
    for (const { name } of machines.list()) {
      const pods = machines.meter.cgroups(name);
      expect(totalMemory(loadsOf(pods), sim.now)).toBeLessThanOrEqual(machines.meter.memoryForPods(name));
      for (const { load, memoryLimit } of pods.flatMap(({ containers }) => containers)) {
        if (memoryLimit > 0) expect(totalMemory([load], sim.now)).toBeLessThanOrEqual(memoryLimit);
      }
    }
  }
});
