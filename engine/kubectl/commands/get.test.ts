import { beforeEach, expect, it } from 'vitest';
import { createCluster } from '../../cluster/presets.ts';
import { kubectl as program } from '../index.ts';
import { testKubectl } from '../testing.ts';

let kubectl: ReturnType<typeof testKubectl>;

function addPod(name, { cpu = '1', labels = {}, annotations = {}, ...spec } = {}) {
  const containers = [{ name: 'c', image: 'nginx', resources: { requests: { cpu } } }];
  const metadata = { name, namespace: 'default', labels, annotations };
  return kubectl.cluster.api.create({ kind: 'Pod', metadata, spec: { containers, ...spec } });
}

beforeEach(() => {
  kubectl = testKubectl(createCluster('bare'), { 'a.yaml': 'apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n' });
  addPod('a', { nodeName: 'node01', labels: { app: 'web', 10: 'x', 9: 'y' }, annotations: { note: '<\x1b[31m' } });
  addPod('b', { cpu: '500m', labels: { app: 'db' }, schedulingGates: [{ name: 'g' }] });
  kubectl.cluster.sim.advance(5000);
});

it.each([
  [
    'get po -Aowide -Lx/y,app',
    `NAMESPACE   NAME   READY   STATUS            RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES   Y     APP
default     a      1/1     Running           0          5s    <none>   node01   <none>           <none>                  web
default     b      0/1     SchedulingGated   0          5s    <none>   <none>   <none>           <none>                  db
`,
  ],
  [
    'get po/a no/node01',
    `NAME    READY   STATUS    RESTARTS   AGE
pod/a   1/1     Running   0          5s

NAME          STATUS   ROLES    AGE   VERSION
node/node01   Ready    <none>   13s   v1.34.3
`,
  ],
  ['get pods.v1. -l app=db --no-headers --show-labels', 'b     0/1   SchedulingGated   0     5s    app=db\n'],
  ['get po --field-selector spec.nodeName= -o name', 'pod/b\n'],
  ['get -f a.yaml -o jsonpath={.kind}', 'Pod'],
  ['get po -o name --sort-by spec.containers[0].resources.requests.cpu', 'pod/b\npod/a\n'],
  ['get po a -o jsonpath={.metadata.labels}', '{"10":"x","9":"y","app":"web"}'],
  ['get po a -o jsonpath={.metadata.annotations}', '{"note":"\\u003c\\u001b[31m"}'],
  [
    'get po -o custom-columns=N:.spec.nodeName,A:.metadata.annotations',
    'N        A\nnode01   map[note:<^[[31m]\n<none>   <none>\n',
  ],
  ['get po -l none -o yaml', 'apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: ""\n'],
  ['get po zz --ignore-not-found', ''],
])('prints %s', async (line, out) => expect(await kubectl(line)).toEqual({ status: 0, out, err: '' }));

it.each([
  ['get po a -n nope', 'Error from server (NotFound): namespaces "nope" not found'],
  ['get deploy x', 'Error from server (NotFound): deployments.apps "x" not found'],
  ['get po a -A', 'error: a resource cannot be retrieved by name across all namespaces'],
  ['get po a -l x', 'error: name cannot be provided when a selector is specified'],
  [
    'get no --field-selector a=b',
    'Error from server (BadRequest): Unable to find "/v1, Resource=nodes" that match label selector "", field selector "a=b": field label not supported: a',
  ],
])('refuses %s', async (line, err) => expect(await kubectl(line)).toEqual({ status: 1, out: '', err: `${err}\n` }));

it('prints a List for standard input, even of one object', async () => {
  expect((await kubectl('get -f - -o jsonpath={.kind}', kubectl.files.get('a.yaml'))).out).toBe('List');
});

it('prints the objects that exist, and then the errors', async () => {
  const err = 'Error from server (NotFound): pods "zz" not found\n';
  expect(await kubectl('get po a zz b -o name')).toEqual({ status: 1, out: 'pod/a\npod/b\n', err });
});

it('shows no rows when --sort-by finds no field, as kubectl does, and hints why', async () => {
  const { status, out, err } = await kubectl('get po --sort-by .nope');
  expect({ status, out }).toEqual({ status: 0, out: '' });
  expect(err).toMatch(/^hint: .*\{\.nope\}.*\nNo resources found in default namespace\.\n$/);
});

it("shows a node's lease as last renewed", async () => {
  const renewal = async () =>
    Date.parse((await kubectl('get lease node01 -n kube-node-lease -o jsonpath={.spec.renewTime}')).out);
  const before = await renewal();
  kubectl.cluster.sim.advance(60_000);
  expect((await renewal()) - before).toBe(60_000);
});

it('watches objects enter and leave a selector until it is interrupted', async () => {
  const { cluster } = kubectl;
  const relabel = (name, app) => {
    const pod = cluster.store.get('Pod', name, 'default');
    cluster.api.update({ ...pod, metadata: { ...pod.metadata, labels: { app } } });
  };
  async function waitUntil(done) {
    relabel('b', 'web');
    relabel('a', 'old');
    done();
    throw new Error('interrupted');
  }
  let out = '';
  const host = { cluster, clock: { isLive: true, waitUntil }, out: (text) => (out += text) };
  await expect(program('get po -w -l app=web --output-watch-events'.split(' '), host)).rejects.toThrow('interrupted');
  expect(out).toBe(`EVENT      NAME   READY   STATUS    RESTARTS   AGE
ADDED      a      1/1     Running   0          5s
ADDED      b      0/1     SchedulingGated   0          5s
DELETED    a      1/1     Running           0          5s
`);
});
