// Over the generated placement cases, each fix that `why` prints is typed into a shell on a cluster of its own.
import { expect, test } from 'vitest';
import { decode } from '#engine/apiserver/decode.ts';
import { KINDS } from '#engine/apiserver/kinds/index.ts';
import { Cluster } from '#engine/cluster/cluster.ts';
import { createBuiltIns } from '#engine/cluster/presets/built-ins.ts';
import { diagnose } from '#engine/explain/pending.ts';
import { openShell } from '#engine/shell/testing.ts';
import { CONTROLLER_PROGRAMS } from '#engine/sim/processes.ts';
import { readRecordings, SERIES } from '../placements/recordings.ts';
import { ADMISSION_OFF, configurationOf, SHARED_OBJECTS } from '../placements/world.ts';

/** EVERY=1 tries every Pending case, which takes a few minutes. */
const EVERY = Number(process.env.EVERY ?? 5);
const MARK = { probe: 'yes' };

/** The case on a whole cluster, with kubelets and controllers. A probe that has an owner is made by it. */
function build({ objects, probe, profile }) {
  const cluster = new Cluster({ seed: 1 });
  const args = [`--disable-admission-plugins=ServiceAccount,${ADMISSION_OFF}`];
  for (const program of CONTROLLER_PROGRAMS) cluster.sim.processes.start(program, { program, args });
  const config = profile && JSON.stringify(configurationOf([{ schedulerName: 'default-scheduler' }, profile]));
  cluster.sim.processes.start('kube-scheduler', { program: 'kube-scheduler', args, config });
  const create = (draft) =>
    cluster.api.create(decode(draft.kind, { apiVersion: KINDS[draft.kind].apiVersion, ...draft }));
  createBuiltIns(cluster);
  const others = objects.filter(({ kind }) => kind !== 'ReplicaSet');
  for (const each of [...SHARED_OBJECTS, ...others]) create(each);
  cluster.sim.advance(60_000);
  const { name, namespace, ownerReferences } = probe.metadata;
  const labels = { ...probe.metadata.labels, ...MARK };
  const spec = { selector: { matchLabels: MARK }, template: { metadata: { labels }, spec: probe.spec } };
  create(
    ownerReferences
      ? { kind: 'ReplicaSet', metadata: { name, namespace }, spec }
      : { ...probe, metadata: { name, namespace, labels } },
  );
  cluster.sim.advance(60_000);
  return cluster;
}

const probesIn = (cluster) => cluster.store.list('Pod').filter(({ metadata }) => metadata.labels?.probe);

test.each(Object.keys(SERIES))(
  'every fix makes its pod run, and 19 in 20 Pending pods get one: %s',
  async (name) => {
    const { file, generate } = SERIES[name];
    const unplaced = readRecordings(file).filter(({ answer }) => answer.message && !answer.nominated);
    const { run, state } = openShell('empty');
    const tally = { pending: 0, fixes: 0, unfixed: [], failed: [] };
    for (const { seed } of unplaced.filter((_, index) => index % EVERY === 0)) {
      const start = build(generate(seed));
      const [pod] = probesIn(start);
      if (pod.spec.nodeName) continue;
      tally.pending++;

      // The scheduler's own verdict on each node is among the obstacles.
      const { nodes, blockers } = diagnose(start, pod);
      const rejected = start.decisionFor(pod).nodes.filter((node) => node.rejectedBy);
      const clear = nodes.filter(({ obstacles }) => obstacles.length === 0).map((node) => node.name);
      if (blockers.length === 0)
        expect(
          rejected.filter((node) => clear.includes(node.name)),
          `seed ${seed}`,
        ).toEqual([]);

      state.cluster = start;
      const { fixes } = JSON.parse(await run(`why ${pod.metadata.name} -n ${pod.metadata.namespace} -o json`));
      if (fixes.length === 0) tally.unfixed.push(seed);
      for (const { command } of fixes) {
        tally.fixes++;
        state.cluster = start.fork();
        const output = await run(`${command} && sleep 120`);
        const phases = probesIn(state.cluster).map(({ status }) => status.phase);
        if (phases.join() !== 'Running') tally.failed.push({ seed, command, output, phases });
      }
    }
    if (process.env.EVERY) console.log(name, JSON.stringify(tally));
    expect(tally.failed).toEqual([]);
    expect(tally.pending).toBeGreaterThan(50 / EVERY);
    expect(tally.unfixed.length / tally.pending, `no fix for seeds ${tally.unfixed}`).toBeLessThanOrEqual(0.05);
  },
  600_000,
);
