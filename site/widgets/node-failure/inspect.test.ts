import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { formatTime } from '#engine/api/time.ts';
import { loadExample, loadScenario } from '../../build/lessons.ts';
import { Session } from '../../worker/session.ts';
import { milestonesOf, spansOf, WORKER } from './history.ts';
import { inspect } from './inspect.ts';

const UNPLUG = `docker network disconnect kind ${WORKER}`;
const open = async () => new Session(await loadScenario('node-failure/timeline'), { inspect });
const historyOf = async (session) => (await session.state()).data;
const timesOf = async (session) =>
  Object.fromEntries(milestonesOf(await historyOf(session)).map(({ name, at }) => [name, Math.floor(at)]));

async function unplugged() {
  const session = await open();
  await session.run([UNPLUG], 0);
  return session;
}

describe('the node failure timeline', () => {
  it('shows the same times as the lab does in sim --cluster kind', async () => {
    const { steps } = await loadExample('node-failure/lab');
    const lab = [...steps.values()].flat().map(({ command }) => command);
    const taintTime = `kubectl get node ${WORKER} -o jsonpath='{.spec.taints[?(@.effect=="NoExecute")].timeAdded} Taint'`;
    const args = ['scripts/sim.js', '--cluster', 'kind', '-c', [...lab, taintTime].join('\n')];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect(stderr).toBe('');
    const printed = (reason) => stdout.match(new RegExp(`^\\S+Z(?= (.* )?${reason}\\b)`, 'gm')).at(-1);

    const session = await unplugged();
    const { start } = await historyOf(session);
    const times = await timesOf(session);
    const shown = (name) => formatTime(start + times[name] * 1000);
    expect(times).toEqual({ silent: 0, notReady: 50, tainted: 50, evicted: 350, replaced: 351 });
    expect(['notReady', 'tainted', 'evicted', 'replaced'].map(shown)).toEqual(
      ['NodeNotReady', 'Taint', 'TaintManagerEviction', 'Started'].map(printed),
    );
  });

  it('has heartbeats and no events while the node is healthy', async () => {
    const history = await historyOf(await open());
    expect(milestonesOf(history)).toEqual([]);
    expect(history.beats.slice(0, 3)).toEqual([0, 10, 20]);
  });

  it('leaves the Service without endpoints from NotReady until the replacement is ready', async () => {
    expect(spansOf(await historyOf(await unplugged()), 'endpoints')).toMatchObject([
      { state: 'old', to: 50 },
      { state: 'none', to: 351.5 },
      { state: 'new' },
    ]);
  });

  it('drops the eviction when the node returns in time', async () => {
    const session = await unplugged();
    await session.seek(183);
    await session.run([`docker network connect kind ${WORKER}`], 0);
    expect(await timesOf(session)).toEqual({ silent: 0, notReady: 50, tainted: 50, back: 183, untainted: 185 });
    expect((await historyOf(session)).beats.slice(0, 3)).toEqual([0, 183, 193]);
  });

  it('knows that an evicted pod runs until its node returns', async () => {
    const session = await unplugged();
    await session.seek(420);
    expect((await historyOf(session)).isContainerRunning).toBe(true);
    await session.run([`docker network connect kind ${WORKER}`], 10);
    expect((await historyOf(session)).isContainerRunning).toBe(false);
  });

  it('lengthens the axis to show a late failure to its end', async () => {
    const session = await open();
    await session.seek(400);
    await session.run([UNPLUG], 0);
    expect((await historyOf(session)).end).toBeGreaterThan((await timesOf(session)).replaced);
  });

  it('survives the deletion of everything that it draws', async () => {
    const session = await open();
    await session.run(['kubectl delete -f manifests/httpbin', `kubectl delete node ${WORKER}`], 120);
    const { moments } = await historyOf(session);
    expect(moments.at(-1).states).toMatchObject({ node: 'deleted', pod: 'gone', endpoints: 'none' });
  });
});
