import { beforeEach, expect, test, vi } from 'vitest';
import { schedulerManifest } from './source.ts';

const SOURCE = schedulerManifest('mine', 'const pick = (pod, nodes) => nodes[1];');
const RUN = `run web --image=nginx --overrides='{"spec":{"schedulerName":"mine"}}'`;

// Each test begins with the sandbox not loaded.
beforeEach(() => void vi.resetModules());

test('only code loads the sandbox, and plain kubectl can bring it', async () => {
  const kubectl = (await import('../kubectl/testing.ts')).testKubectl();
  const { loadedSandbox } = await import('./load.ts');
  await kubectl(RUN);
  expect(loadedSandbox).toThrow('has not loaded');
  await kubectl('create -f -', JSON.stringify(SOURCE));
  expect(kubectl.cluster.store.get('Pod', 'web', 'default').spec.nodeName).toBe('node02');
});

test('without the sandbox the clock stops, and no attempt is made up or lost', async () => {
  const kubectl = (await import('../kubectl/testing.ts')).testKubectl();
  const { cluster } = kubectl;
  const web = () => cluster.store.get('Pod', 'web', 'default');
  await kubectl(RUN);
  cluster.api.create(SOURCE);
  expect(() => cluster.sim.settle()).toThrow('has not loaded');
  expect(cluster.decisionFor(web())).toBeUndefined();
  await cluster.customSchedulers.load();
  cluster.sim.settle();
  expect(web().spec.nodeName).toBe('node02');
});
