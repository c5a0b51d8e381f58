import { expect, it } from 'vitest';
import { testKubectl } from '../testing.ts';

it('prints the pod that kubectl would, drops a misspelt override, and creates nothing', async () => {
  const kubectl = testKubectl();
  const overrides = `--overrides='{"spec":{"nodeName":"x","nodeselector":{"a":"b"}}}'`;
  expect(
    (await kubectl(`run a --image=nginx ${overrides} --dry-run=client -o yaml -- sleep 1`)).out,
  ).toBe(`apiVersion: v1
kind: Pod
metadata:
  labels:
    run: a
  name: a
spec:
  containers:
  - args:
    - sleep
    - "1"
    image: nginx
    name: a
    resources: {}
  dnsPolicy: ClusterFirst
  nodeName: x
  restartPolicy: Always
status: {}
`);
  expect(kubectl.cluster.store.list('Pod')).toEqual([]);
});

it.each([
  ['create quota q --hard=cpu=0.5,memory=1024Mi', { hard: { cpu: '500m', memory: '1Gi' } }],
  [
    "create pdb p --min-available=50% --selector='app=a,b in (c,a)'",
    {
      minAvailable: '50%',
      selector: { matchLabels: { app: 'a' }, matchExpressions: [{ key: 'b', operator: 'In', values: ['a', 'c'] }] },
    },
  ],
  ['expose deploy web', { selector: { app: 'web' }, ports: [{ port: 80, protocol: 'TCP', targetPort: 80 }] }],
])('builds the spec for %s', async (line, spec) => {
  const kubectl = testKubectl();
  await kubectl('create deploy web --image=nginx --port=80');
  expect(JSON.parse((await kubectl(`${line} --dry-run=client -o json`)).out).spec).toEqual(spec);
});

it.each([
  ['run a', 'required flag(s) "image" not set'],
  ['run a --image=Nginx', 'Invalid image name "Nginx": invalid reference format'],
  ['create sa default', 'failed to create serviceaccount: serviceaccounts "default" already exists'],
  ['create cm c --from-literal=a', 'invalid literal source a, expected key=value'],
  ['expose node node01', 'cannot expose a Node'],
])('refuses %s', async (line, message) => {
  expect((await testKubectl()(line)).err).toBe(`error: ${message}\n`);
});
