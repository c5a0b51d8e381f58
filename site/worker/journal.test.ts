import { describe, expect, it } from 'vitest';
import { createCluster } from '#engine/cluster/presets.ts';
import { withAction } from './journal.ts';
import { Session } from './session.ts';
import { ShellSession } from './shell-session.ts';

const scenario = { snapshot: createCluster('kubeadm').snapshot(), files: {} };

function open() {
  const bench = { journal: [] };
  const onAction = (action, amends) => (bench.journal = withAction(bench.journal, action, amends));
  const session = new Session(scenario, { listener: { onState() {}, onError() {}, onAction } });
  const shell = new ShellSession(session);
  return Object.assign(bench, { session, shell, run: (script, options) => shell.run(script, () => {}, options) });
}

/** Starts a command that follows the visible clock, and resolves once it waits. */
async function startWaiting(bench, script) {
  const count = bench.journal.length;
  const ended = bench.run(script);
  await expect.poll(() => bench.journal.length > count && bench.session.speed > 0).toBe(true);
  await bench.session.setSpeed(0);
  return { ended };
}

async function replayed(journal) {
  const bench = open();
  for (const action of JSON.parse(JSON.stringify(journal))) {
    if (action.do === 'run') await bench.run(action.script, { replays: action });
    else if (action.do === 'undo' || action.do === 'reset') await bench.session[action.do]();
    else await bench.session.redo(action);
  }
  return bench;
}

describe('a replayed journal', () => {
  it('gives the same cluster, files and journal, with waits, edits and an undo', async () => {
    const bench = open();
    bench.shell.useEditor(async ({ path }) => [{ path, text: 'web' }]);
    await bench.run('vi name.txt');
    await bench.session.seek(7.1);
    await bench.run('kubectl create deployment $(cat name.txt) --image=nginx --replicas=2; sleep 20');
    await bench.run('kubectl cordon node01');
    await bench.session.undo();
    await bench.run('kubectl get pods > pods.txt');
    const again = await replayed(bench.journal);
    expect(again.session.cluster.snapshot()).toEqual(bench.session.cluster.snapshot());
    expect(new TextDecoder().decode(await again.shell.readFile('pods.txt'))).toMatch(/web-\S+ +1\/1/);
    expect(again.journal).toEqual(bench.journal);
  });

  it('stops a command where the page was closed on it', async () => {
    const bench = open();
    await startWaiting(bench, 'kubectl run a --image=nginx; kubectl get pods -w; kubectl run b --image=nginx');
    await bench.session.seek(30);
    const again = await replayed(bench.journal);
    expect(again.session.cluster.snapshot()).toEqual(bench.session.cluster.snapshot());
    expect(bench.journal).toMatchObject([{ at: 0, end: 30_000, isInterrupted: true }]);
  });

  it('goes on after a wait at the instant when the reader’s did, however coarse the clock', async () => {
    const bench = open();
    await bench.run('kubectl create deployment web --image=nginx');
    const { ended } = await startWaiting(bench, 'kubectl rollout status deploy/web && kubectl run b --image=nginx');
    await bench.session.seek(60);
    expect(await ended).toBe(0);
    expect((await replayed(bench.journal)).session.cluster.snapshot()).toEqual(bench.session.cluster.snapshot());
  });

  it('gives the same cluster after controls, steps of the clock, a scrubbed timeline and an undo', async () => {
    const bench = open();
    const { session } = bench;
    await session.seek(2.5);
    await session.run(['kubectl create deployment web --image=nginx --replicas=3'], 3);
    await session.advance(60);
    await session.run(['docker network disconnect kind node01'], 0);
    for (const seconds of [500, 200, 40, 30, 45]) await session.seek(seconds);
    await bench.run('kubectl scale deployment web --replicas=5');
    await session.run(['kubectl cordon node02'], 3);
    await session.undo();
    await session.run([['kubectl', 'label', 'node', 'node01', 'disk=ssd']], 3);
    const again = await replayed(bench.journal);
    expect(again.session.cluster.snapshot()).toEqual(session.cluster.snapshot());
    expect(bench.journal.filter((action) => action.do === 'rewind')).toEqual([{ do: 'rewind', to: 30_000 }]);
  });

  it('puts a control that was used during a watch at its own time', async () => {
    const bench = open();
    const { ended } = await startWaiting(bench, 'kubectl get pods -w');
    await bench.session.seek(10);
    await bench.session.run(['kubectl run a --image=nginx'], 3);
    await bench.session.seek(40);
    bench.shell.interrupt();
    await ended;
    const again = await replayed(bench.journal);
    await again.session.seek(40);
    expect(again.session.cluster.snapshot()).toEqual(bench.session.cluster.snapshot());
  });

  it('leaves out a loop that was stopped and never waited', async () => {
    const bench = open();
    await bench.shell.run('echo begun; while true; do kubectl get nodes; done', () => bench.shell.interrupt());
    expect(bench.journal).toMatchObject([{ script: '', isInterrupted: true }]);
  });
});
