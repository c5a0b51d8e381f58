import { expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../api/time.ts';
import { createCluster } from '../../../cluster/presets.ts';
import { testKubectl } from '../../testing.ts';

/** Each pod is on node01, and is given as its usage annotation and the resources of each container. */
async function withPods(pods, wait = 30 * SECOND) {
  const kubectl = testKubectl(createCluster('kubeadm'));
  for (const [name, [usage, containers = { main: {} }]] of Object.entries(pods)) {
    const metadata = { name, labels: { app: name }, annotations: usage && { 'schedlab.dev/usage': usage } };
    const spec = {
      nodeName: 'node01',
      containers: Object.entries(containers).map(([name, resources]) => ({ name, image: 'nginx', resources })),
    };
    await kubectl('create -f -', JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata, spec }));
  }
  kubectl.cluster.sim.advance(wait);
  return kubectl;
}

const PODS = {
  big: ['memory=1Gi'],
  hot: ['cpu=900m, memory=300Mi', { b: {}, a: { limits: { cpu: '200m' } } }],
  idle: [],
};
const cells = ({ out }) => out.split('\n').flatMap((line) => (line ? line.trim().replace(/ +/g, ' ') : []));

it('adds up the containers of a pod, each throttled at its limit', async () => {
  const kubectl = await withPods(PODS);
  expect((await kubectl('top pod --sum')).out.split('\n')).toEqual([
    'NAME   CPU(cores)   MEMORY(bytes)   ',
    'big    1m           1024Mi          ',
    'hot    1100m        600Mi           ',
    'idle   1m           4Mi             ',
    '       ________     ________        ',
    '       1102m        1628Mi          ',
    '',
  ]);
  expect(cells(await kubectl('top pod hot --containers'))).toEqual([
    'POD NAME CPU(cores) MEMORY(bytes)',
    'hot a 200m 300Mi',
    'hot b 900m 300Mi',
  ]);
});

it('sorts and chooses', async () => {
  const kubectl = await withPods(PODS);
  expect(cells(await kubectl('top po --sort-by=cpu --no-headers'))[0]).toBe('hot 1100m 600Mi');
  expect(cells(await kubectl('top po -A --sort-by=memory'))[1]).toBe('default big 1m 1024Mi');
  expect(cells(await kubectl('top po -l app=idle --no-headers'))).toEqual(['idle 1m 4Mi']);
  expect(cells(await kubectl('top no --sort-by=cpu'))[1]).toBe('node01 1143m 28% 2032Mi 24%');
  expect(await kubectl('top po -l app=none')).toEqual({
    status: 0,
    out: '',
    err: 'No resources found in default namespace.\n',
  });
});

it('has no figures for a pod until it has been scraped', async () => {
  const kubectl = await withPods({ web: [] }, 5 * SECOND);
  expect((await kubectl('top pod')).err).toBe('error: metrics not available yet\n');
  expect((await kubectl('top pod web')).err).toContain('podmetrics.metrics.k8s.io "default/web" not found');
  expect((await kubectl('top pod other')).err).toContain('(NotFound): pods "other" not found');
  kubectl.cluster.sim.advance(25 * SECOND);
  expect((await kubectl('top pod web')).status).toBe(0);
});

it('has none for a node whose kubelet is silent, nor for its pods', async () => {
  const kubectl = await withPods({ web: [] });
  kubectl.cluster.machines.stopKubelet('node01');
  kubectl.cluster.sim.advance(2 * MINUTE);
  expect(cells(await kubectl('top node')).at(-1)).toBe('node01 <unknown> <unknown> <unknown> <unknown>');
  expect((await kubectl('top node node01')).err).toContain('nodemetrics.metrics.k8s.io "node01" not found');
  expect((await kubectl('top pod')).err).toBe('error: Metrics not available for pod default/web, age: 2m30s\n');
});

it.each([
  'cpu=1~2/0s',
  'cpu=1~2/soon',
  'memory=1Mi+1Mi/h',
  'memory=1GB',
  'cpu=-1',
  'disk=1Gi',
  'cpu',
  'cpu=1,',
  'memory=1e30',
  '__proto__=1',
])('warns of the annotation %s, and shows the idle figures', async (text) => {
  const kubectl = await withPods({ web: [text] });
  const result = await kubectl('top pod --no-headers');
  expect(cells(result)).toEqual(['web 1m 4Mi']);
  expect(result.err).toMatch(
    /^Warning: the schedlab.dev\/usage annotation of pod default\/web is ignored: ".*" is not/,
  );
  expect((await kubectl('top node')).err).toBe(result.err);
});

/** Sleeps until just after the next scrape. */
function nextScrape({ cluster: { sim } }) {
  sim.advance(15 * SECOND - (sim.now % (15 * SECOND)));
}

it('shows memory as of the last scrape, and CPU as the mean since the one before', async () => {
  const kubectl = await withPods({ web: ['cpu=300m,memory=100Mi'] });
  nextScrape(kubectl);
  kubectl.cluster.sim.advance(10 * SECOND);
  await kubectl('annotate pod web --overwrite schedlab.dev/usage=cpu=900m,memory=500Mi+1Mi/s');
  const seen = [];
  for (let scrapes = 0; scrapes < 3; scrapes++) {
    kubectl.cluster.sim.advance(2 * SECOND);
    seen.push(...cells(await kubectl('top pod --no-headers')));
    nextScrape(kubectl);
  }
  expect(seen).toEqual(['web 300m 100Mi', 'web 500m 505Mi', 'web 900m 520Mi']);
});

it('flattens a spike that is shorter than its window', async () => {
  const kubectl = await withPods({ web: ['cpu=100m~900m/5s'] });
  expect(cells(await kubectl('top pod --no-headers'))).toEqual(['web 300m 4Mi']);
});

it('counts a deleted pod and a silent kubelet until the next scrape', async () => {
  const kubectl = await withPods({ web: ['memory=1Gi'] });
  nextScrape(kubectl);
  const before = await kubectl('top node');
  await kubectl('delete pod web');
  kubectl.cluster.machines.stopKubelet('node02');
  expect(await kubectl('top node')).toEqual(before);
  nextScrape(kubectl);
  expect(cells(await kubectl('top node')).slice(2)).toEqual([
    'node01 41m 1% 404Mi 4%',
    'node02 <unknown> <unknown> <unknown> <unknown>',
  ]);
});
