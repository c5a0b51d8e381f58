import { Cluster } from '#engine/cluster/cluster.ts';
import { createCluster } from '#engine/cluster/presets.ts';
import { Shell } from '#engine/shell/shell.ts';
import { PRESETS } from '#site/playground/presets.ts';
import { search } from '#site/playground/search.ts';
import { viewCluster } from '#site/worker/view.ts';
import { diffView, patchView } from '#site/worker/view-patch.ts';
import type { Row } from './benchmarks.ts';
import { median, milliseconds } from './measure.ts';

const REPEATS = 9;
/** One frame at 60 Hz. */
const FRAME = 16;

async function timed(work: string, task: () => unknown, limit?: number): Promise<Row> {
  const times: number[] = [];
  while (times.length < REPEATS) times.push(await milliseconds(task));
  const time = median(times);
  const target = limit === undefined ? undefined : { text: `under ${limit} ms`, isMet: time < limit };
  return { work, result: `${time.toFixed(1)} ms`, target };
}

/** The playground's largest preset, without the browser. `structuredClone` stands for `postMessage`. */
export async function* playground(): AsyncGenerator<Row> {
  const cluster = createCluster('empty');
  const shell = new Shell({ cluster: () => cluster, files: {}, write: () => {} });
  const run = async (script: string): Promise<void> => {
    if ((await shell.run(script)) !== 0) throw new Error(`this failed: ${script}`);
  };
  for (const action of PRESETS.large.actions) if (action.do === 'run') await run(action.script);
  await run('sleep 10');
  const before = viewCluster(cluster, true);
  const snapshot = cluster.snapshot();
  await run('kubectl scale deployment web --replicas=2500; sleep 10');
  const patch = diffView(before, viewCluster(cluster, true));
  yield timed('Playground, worker: the view and its patch, at each tick', () =>
    diffView(before, viewCluster(cluster, true)),
  );
  yield timed('Playground, worker: a snapshot', () => cluster.snapshot());
  yield timed('Playground, worker: restoring one, to rewind', () => new Cluster(snapshot));
  yield timed('Playground, page: the whole view, once', () => structuredClone(before));
  yield timed('Playground, page: a patch of 100 new pods', () => patchView(before, structuredClone(patch)), FRAME);
  yield timed('Playground, page: a search', () => search(before, 'app=web status:running 7'), FRAME);
}
