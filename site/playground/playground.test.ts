import { describe, expect, it } from 'vitest';
import { createCluster } from '#engine/cluster/presets.ts';
import { formatCommand } from '../worker/command.ts';
import { withAction } from '../worker/journal.ts';
import { Session } from '../worker/session.ts';
import { ShellSession } from '../worker/shell-session.ts';
import { viewCluster } from '../worker/view.ts';
import { diffView, patchView } from '../worker/view-patch.ts';
import { addNodes, apply, deploymentManifest } from './commands.ts';
import { momentsOf } from './moments.ts';
import { PRESETS } from './presets.ts';
import { isPending, search } from './search.ts';

async function open({ start, actions, elapsed }) {
  const bench = { journal: [], statuses: [] };
  const onAction = (action, amends) => (bench.journal = withAction(bench.journal, action, amends));
  const scenario = { snapshot: createCluster(start.preset, start.seed).snapshot(), files: {} };
  const listener = { onState() {}, onError() {}, onAction };
  const session = new Session(scenario, { listener, isLight: true });
  const shell = new ShellSession(session);
  const run = (script, options) => shell.run(script, () => {}, options);
  for (const action of actions) {
    if (action.do === 'run') bench.statuses.push(await run(action.script, { replays: action }));
    else await (action.do === 'undo' ? session.undo() : session.redo(action));
  }
  await session.seek(elapsed / 1000);
  return Object.assign(bench, { session, run, view: () => viewCluster(session.cluster, true) });
}

const names = (items) => items.map(({ name }) => name);

it.each([
  ['small', 3, 4, 0],
  ['zones', 4, 9, 0],
  ['pending', 3, 4, 3],
  ['large', 1000, 5000, 3],
  ['blank', 3, 0, 0],
])('the preset %s has %i nodes and %i pods, of which %i are Pending', { timeout: 120_000 }, async (name, ...counts) => {
  const { view, statuses } = await open(PRESETS[name]);
  const { nodes, pods } = view();
  const own = pods.filter(({ namespace }) => namespace === 'default');
  expect(statuses.filter(Boolean)).toEqual([]);
  expect([nodes.length, own.length, own.filter(isPending).length]).toEqual(counts);
  expect(own.filter(({ decision }) => decision).length).toBe(name === 'large' ? 0 : own.length);
});

it('keeps what is typed into a form as one value', async () => {
  const { run, view } = await open(PRESETS.blank);
  const workload = { name: 'true', replicas: 1, cpu: '', memory: '1Gi', placement: 'zones' };
  expect(await run(formatCommand(apply(deploymentManifest(workload))))).toBe(0);
  expect(await run(formatCommand(addNodes(['node01', 'node02'], 2, { zone: '1' })))).toBe(0);
  expect(await run(formatCommand(addNodes(names(view().nodes), 1, { zone: 'a, disk: ssd' })))).toBe(1);
  expect(names(search(view(), 'topology.kubernetes.io/zone=1').nodes)).toEqual(['node03', 'node04']);
  expect(view().nodes).toHaveLength(5);
});

it('searches by name, label, namespace, node and status, with Pending pods first', async () => {
  const view = (await open(PRESETS.pending)).view();
  const found = (query) => search(view, query).pods.map(({ name, status }) => `${name.split('-')[0]} ${status}`);
  expect(found('app=cache')).toEqual(['cache Pending', 'cache Running']);
  expect(found('CACHE status:run')).toEqual(['cache Running']);
  expect(found('ns:default node:node01')).toEqual(['cache Running']);
  expect(found('pending run=')).toEqual(['fast Pending']);
  expect(found('constructor= (')).toEqual([]);
  expect(names(search(view, 'node0').nodes)).toEqual(['node01', 'node02']);
});

it('patches one view into the next, and keeps what has not changed', async () => {
  const { run, view } = await open(PRESETS.small);
  let [posted, drawn] = [view(), patchView(undefined, diffView(undefined, view()))];
  expect(diffView(posted, view())).toMatchObject({ nodes: undefined, pods: undefined });
  for (const script of ['kubectl scale deploy web --replicas=1; sleep 9', 'kubectl delete node node02; sleep 90']) {
    const [controlPlane] = drawn.nodes;
    await run(script);
    drawn = patchView(drawn, structuredClone(diffView(posted, view())));
    posted = view();
    expect(drawn).toEqual(posted);
    if (script.includes('scale')) expect(drawn.nodes[0]).toBe(controlPlane);
  }
});

describe('acting in the past', () => {
  async function rewound() {
    const bench = await open(PRESETS.blank);
    await bench.run('kubectl run a --image=nginx');
    await bench.session.seek(60);
    await bench.run('kubectl run b --image=nginx');
    await bench.session.seek(30);
    await bench.run('kubectl run c --image=nginx');
    return bench;
  }

  it.each([
    ['replaces the future', false, ['a', 'c']],
    ['can be undone', true, ['a', 'b']],
  ])('%s, on the timeline and in a replay', async (_, isUndone, pods) => {
    const bench = await rewound();
    if (isUndone) await bench.session.undo();
    await bench.session.seek(90);
    expect(names(search(bench.view(), 'ns:default').pods)).toEqual(pods);
    expect(momentsOf(bench.journal).map(({ label }) => label.split(' ')[2])).toEqual(pods);
    const again = await open({ ...PRESETS.blank, actions: bench.journal, elapsed: 90_000 });
    expect(again.session.cluster.snapshot()).toEqual(bench.session.cluster.snapshot());
  });
});
