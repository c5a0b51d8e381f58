import { describe, expect, it } from 'vitest';
import { isReady } from '../api/pods.ts';
import { createCluster } from '../cluster/presets.ts';
import { KUBELET_CONFIG_PATH, MANIFEST_FOLDER } from './index.ts';
import { driver } from './testing.ts';

const WEB = `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: web
    image: nginx
`;
const FILE = `${MANIFEST_FOLDER}/web.yaml`;

function setUp(preset = 'kubeadm') {
  const cluster = createCluster(preset);
  const { machines } = cluster;
  const { sleep, ...rest } = driver(cluster);
  const write = (path, text, node = 'node01') => {
    if (text === undefined) machines.removeFile(node, path);
    else machines.writeFile(node, path, text);
    sleep(5);
  };
  const running = () => machines.containers('node01').filter(({ name, isRunning }) => name === 'web' && isRunning);
  const journal = () =>
    machines
      .journal('node01')
      .map(({ text }) => text)
      .join('\n');
  return { ...cluster, ...rest, sleep, write, running, journal };
}

describe.each(['kubeadm', 'bare'])('a manifest on %s', (preset) => {
  it('gives a pod that returns after a delete and goes with its file', () => {
    const { write, pod, api, sleep, running } = setUp(preset);
    write(FILE, WEB);
    const [mirror, [{ id }]] = [pod('web-node01'), running()];
    expect(isReady(mirror)).toBe(true);
    expect(mirror.metadata.ownerReferences).toMatchObject([{ kind: 'Node', name: 'node01', controller: true }]);
    expect(mirror.spec.tolerations).toEqual([{ effect: 'NoExecute', operator: 'Exists' }]);

    api.delete(mirror);
    sleep(1);
    expect(pod('web-node01').metadata.uid).not.toBe(mirror.metadata.uid);
    expect([isReady(pod('web-node01')), running()[0].id]).toEqual([true, id]);

    write(FILE, undefined);
    expect([pod('web-node01'), running()]).toEqual([undefined, []]);
  });
});

describe('the manifest folder', () => {
  it('replaces a pod when the pod changes, and not when a comment does', () => {
    const { write, pod, container } = setUp();
    write(FILE, WEB);
    const { uid } = pod('web-node01').metadata;
    write(FILE, `# note\n${WEB}`);
    expect(pod('web-node01').metadata.uid).toBe(uid);
    write(FILE, WEB.replace('nginx', 'redis'));
    expect(container('web-node01')).toMatchObject({ image: 'docker.io/library/redis:latest', restartCount: 0 });
  });

  it('skips dot files and subfolders, and lets a backup override its original', () => {
    const { write, running } = setUp();
    write(`${MANIFEST_FOLDER}/.web.yaml`, WEB);
    write(`${MANIFEST_FOLDER}/old/web.yaml`, WEB);
    expect(running()).toEqual([]);
    write(FILE, WEB);
    write(`${FILE}.bak`, WEB.replace('nginx', 'redis'));
    expect(running().map(({ image }) => image)).toEqual(['redis']);
  });

  it.each([
    ['a: [', "couldn't parse as pod"],
    ['', "Object 'Kind' is missing"],
    [WEB.replace('kind: Pod', 'kind: Deployment'), "couldn't parse as pod"],
    [WEB.replace('image: nginx', 'image: [1]'), "couldn't parse as pod"],
    [WEB.replace('image: nginx', 'tty: true'), 'invalid pod: [spec.containers[0].image: Required value]'],
    ['apiVersion: v1\nkind: Pod\n', 'invalid pod'],
    [`${WEB}  serviceAccountName: x\n`, 'static pods may not reference serviceaccounts'],
    [`${WEB}  volumes: [{name: v, configMap: {name: c}}]\n`, 'static pods may not reference configmaps'],
  ])('logs the invalid manifest %#, and drops its pod at the next rescan', (text, problem) => {
    const { write, sleep, pod, machines, journal } = setUp();
    write(FILE, WEB);
    machines.writeFile('node01', FILE, text);
    sleep(0);
    expect(journal()).toContain(problem);
    expect(isReady(pod('web-node01'))).toBe(true);
    sleep(21);
    expect(pod('web-node01')).toBeUndefined();
    expect(journal()).toContain('Could not process manifest file');
  });

  it('runs a pod unseen until its namespace exists', () => {
    const { write, sleep, api, store, running, journal } = setUp();
    write(FILE, WEB.replace('metadata:', 'metadata:\n  namespace: later'));
    expect(running()).toHaveLength(1);
    expect(journal()).toContain('Failed creating a mirror pod');
    api.create({ kind: 'Namespace', metadata: { name: 'later' } });
    sleep(1);
    expect(isReady(store.get('Pod', 'web-node01', 'later'))).toBe(true);
  });

  it('moves with staticPodPath, once the kubelet restarts', () => {
    const { write, sleep, machines, pod } = setUp();
    write(FILE, WEB);
    write('/etc/other/db.yaml', WEB.replace('name: web', 'name: db'));
    write(
      KUBELET_CONFIG_PATH,
      machines.get('node01').files[KUBELET_CONFIG_PATH].replace(MANIFEST_FOLDER, '/etc/other/'),
    );
    const present = () => ['web-node01', 'db-node01'].filter(pod);
    expect(present()).toEqual(['web-node01']);
    machines.startKubelet('node01');
    sleep(5);
    expect(present()).toEqual(['db-node01']);
  });
});

describe('the kubelet', () => {
  it('stays down while its configuration is broken, and names settings that it does not act on', () => {
    const { write, machines, heartbeats, journal, sleep } = setUp();
    const config = machines.get('node01').files[KUBELET_CONFIG_PATH];
    write(KUBELET_CONFIG_PATH, 'kind: [');
    machines.startKubelet('node01');
    sleep(1);
    expect(heartbeats.isBeating('node01')).toBe(false);
    expect(journal()).toContain('failed to load kubelet config file');
    write(KUBELET_CONFIG_PATH, `${config}maxPods: 5\n`);
    expect(heartbeats.isBeating('node01')).toBe(true);
    expect(journal()).toContain('not simulated: maxPods');
  });

  it('registers a deleted node again only when it restarts', () => {
    const { api, store, machines, sleep } = setUp();
    api.delete(store.get('Node', 'node01'));
    sleep(120);
    expect(store.get('Node', 'node01')).toBeUndefined();
    machines.startKubelet('node01');
    sleep(10);
    expect(store.get('Node', 'node01').status.allocatable.cpu).toBe('4');
    expect(store.get('Node', 'node01').spec.taints ?? []).toEqual([]);
  });
});

describe('the control plane', () => {
  const path = (program) => `${MANIFEST_FOLDER}/${program}.yaml`;

  it('schedules nothing while the scheduler’s file is away', () => {
    const { write, machines, run, sleep, pod } = setUp();
    const text = machines.get('controlplane').files[path('kube-scheduler')];
    write(path('kube-scheduler'), undefined, 'controlplane');
    run('app', {}, { nodeName: undefined });
    sleep(60);
    expect(pod('app').spec.nodeName).toBeUndefined();
    write(path('kube-scheduler'), text, 'controlplane');
    expect(isReady(pod('app'))).toBe(true);
  });

  it('restarts the API server with edited flags', () => {
    const { write, machines, run } = setUp();
    const text = machines.get('controlplane').files[path('kube-apiserver')];
    const flag = '    - --default-unreachable-toleration-seconds=20\n';
    write(path('kube-apiserver'), text.replace('    - --secure-port', `${flag}$&`), 'controlplane');
    expect(run('app').spec.tolerations.map(({ tolerationSeconds }) => tolerationSeconds)).toEqual([300, 20]);
  });

  it('is not needed for a static pod to start, and an outage costs no node its Ready', () => {
    const { write, machines, api, store, sleep, pod, running } = setUp();
    const text = machines.get('controlplane').files[path('kube-apiserver')];
    const nodes = store.list('Node');
    write(path('kube-apiserver'), undefined, 'controlplane');
    write(FILE, WEB);
    sleep(600);
    expect([api.isUp, running().length, pod('web-node01')]).toEqual([false, 1, undefined]);
    write(path('kube-apiserver'), text, 'controlplane');
    sleep(60);
    expect(isReady(pod('web-node01'))).toBe(true);
    expect(store.list('Node')).toEqual(nodes);
  });
});
