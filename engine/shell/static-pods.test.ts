import { expect, test } from 'vitest';
import { openShell } from './testing.ts';

const MANIFESTS = '/etc/kubernetes/manifests';
const PODS = 'kubectl get pods --no-headers -o custom-columns=:metadata.name,:status.phase,:spec.nodeName | xargs';

test('a manifest on node01 gives a pod that returns after kubectl delete and goes with its file', async () => {
  const { run } = openShell('kubeadm');
  const uid = () => run("kubectl get pod web-node01 -o jsonpath='{.metadata.uid}'");
  const container = () => run('ssh node01 crictl ps --name web -q');
  await run('kubectl run web --image=nginx --dry-run=client -o yaml > web.yaml');
  await run(`ssh node01 'cat > ${MANIFESTS}/web.yaml' < web.yaml; sleep 10`);
  expect(await run(PODS)).toBe('web-node01 Running node01\n');
  const before = { uid: await uid(), container: await container() };
  expect(before.container).toMatch(/^\w{13}\n$/);

  expect(await run('kubectl delete pod web-node01; sleep 10')).toContain('pod "web-node01" deleted');
  expect(await run(PODS)).toBe('web-node01 Running node01\n');
  expect(await uid()).not.toBe(before.uid);
  expect(await container()).toBe(before.container);

  await run(`ssh node01 rm ${MANIFESTS}/web.yaml; sleep 10`);
  expect(await run('kubectl get pods')).toBe('No resources found in default namespace.\n');
  expect(await container()).toBe('');
});

test('new pods stay Pending for as long as kube-scheduler.yaml is away', async () => {
  const { run } = openShell('kubeadm');
  await run(`mv ${MANIFESTS}/kube-scheduler.yaml /tmp/; sleep 10; kubectl run web --image=nginx; sleep 600`);
  expect(await run(PODS)).toBe('web Pending <none>\n');
  expect(await run('kubectl get pods -n kube-system')).not.toContain('kube-scheduler');

  await run(`mv /tmp/kube-scheduler.yaml ${MANIFESTS}/; sleep 30`);
  expect(await run(PODS)).toMatch(/^web Running node0[12]\n$/);
});
