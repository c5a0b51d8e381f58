import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../api/time.ts';
import { createCluster, type Preset } from '../../cluster/presets.ts';
import { edit, messages, namespace, podsOf, workload } from '../common/testing.ts';

function start(spec = {}, podSpec = {}, preset: Preset = 'bare') {
  const cluster = createCluster(preset);
  cluster.api.create({ kind: 'StatefulSet', ...workload({ replicas: 3, ...spec }, podSpec) });
  cluster.sim.advance(10 * SECOND);
  return cluster;
}

const names = (cluster) => podsOf(cluster).map(({ metadata }) => metadata.name);
const setImage = (cluster, image) =>
  edit(cluster, 'StatefulSet', 'web', (set) => {
    for (const container of set.spec.template.spec.containers) container.image = image;
  });

test('a pod on a dead node stays Terminating, and is replaced only once it is deleted by force', () => {
  const cluster = start({ replicas: 1 });
  const [old] = podsOf(cluster);
  cluster.machines.setConnected(old.spec.nodeName, false);
  cluster.sim.advance(HOUR);
  expect(podsOf(cluster)).toMatchObject([
    { metadata: { uid: old.metadata.uid, deletionTimestamp: expect.any(String) } },
  ]);

  cluster.api.delete(old, { gracePeriodSeconds: 0 });
  cluster.sim.advance(SECOND);
  expect(podsOf(cluster)).toMatchObject([{ metadata: { name: 'web-0' }, status: { phase: 'Running' } }]);
  expect(podsOf(cluster)[0].spec.nodeName).not.toBe(old.spec.nodeName);
});

test('each pod waits until the one before it has been ready for minReadySeconds', () => {
  const cluster = start({ minReadySeconds: 60 });
  expect(names(cluster)).toEqual(['web-0']);
  cluster.sim.advance(MINUTE);
  expect(names(cluster)).toEqual(['web-0', 'web-1']);
});

test('a rollout stops at a broken pod, and reverting the template does not replace that pod', () => {
  const cluster = start();
  const select = (nodeSelector) => {
    edit(cluster, 'StatefulSet', 'web', (set) => {
      set.spec.template.spec.nodeSelector = nodeSelector;
    });
    cluster.sim.advance(MINUTE);
    return podsOf(cluster).map(({ status }) => status.phase);
  };
  expect(select({ disk: 'none' })).toEqual(['Running', 'Running', 'Pending']);
  expect(select(undefined)).toEqual(['Running', 'Running', 'Pending']);
});

test('a partition counts from the start ordinal', () => {
  const cluster = start({ ordinals: { start: 9 }, updateStrategy: { rollingUpdate: { partition: 2 } } });
  setImage(cluster, 'nginx:2');
  cluster.sim.advance(MINUTE);
  const images = Object.fromEntries(podsOf(cluster).map((pod) => [pod.metadata.name, pod.spec.containers[0].image]));
  expect(images).toEqual({ 'web-9': 'nginx:1', 'web-10': 'nginx:1', 'web-11': 'nginx:2' });
});

test('pods that mount a claim template run, and the set is told that no claims are made', () => {
  const cluster = createCluster('kubeadm');
  const containers = [{ name: 'app', image: 'nginx:1', volumeMounts: [{ name: 'data', mountPath: '/data' }] }];
  const spec = { replicas: 1, volumeClaimTemplates: [{ metadata: { name: 'data' } }] };
  const warnings: string[] = [];
  cluster.api.create(
    { kind: 'StatefulSet', ...workload(spec, { containers }) },
    { warn: (text) => warnings.push(text) },
  );
  cluster.sim.advance(MINUTE);
  expect(warnings.join()).toContain('not simulated');
  const pod = cluster.store.get('Pod', 'web-0', namespace);
  expect(pod?.spec.volumes?.[0]).toEqual({ name: 'data', persistentVolumeClaim: { claimName: 'data-web-0' } });
  expect(pod?.status.phase).toBe('Running');
});

test('a pod that is refused is reported on the set', () => {
  expect(messages(start({}, { priorityClassName: 'missing' }), 'FailedCreate')[0]).toBe(
    'create Pod web-0 in StatefulSet web failed error: pods "web-0" is forbidden: no PriorityClass with name missing was found',
  );
});

test('replacing a pod that its kubelet always rejects slows down, and says so', () => {
  const containers = [{ name: 'app', image: 'nginx:1', resources: { requests: { cpu: '100' } } }];
  const cluster = start({}, { nodeName: 'node01', containers }, 'kubeadm');
  cluster.sim.advance(HOUR / 2);
  expect(messages(cluster, 'NotSimulated')).toHaveLength(1);
});
