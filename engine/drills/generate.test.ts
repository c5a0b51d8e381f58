import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CHAPTERS } from '../../site/chapters.ts';
import { Grader } from '../exercise/lab/grade.ts';
import { Stage } from '../exercise/stage.ts';
import { describeDrill } from './describe.ts';
import { english } from './english.ts';
import { generateDrill } from './generate.ts';
import { drillId, KINDS, LEVELS, parseDrillId, TOPICS } from './id.ts';

const SEEDS_OF_A_TOPIC = Math.ceil(1000 / TOPICS.length);

test('there is a topic for each chapter', () => {
  expect(new Set(TOPICS)).toEqual(new Set([...CHAPTERS, 'troubleshooting']));
});

test.each(TOPICS)(
  'each seed of %s gives a proved drill with words, and they differ in structure',
  { timeout: 120_000 },
  async (topic) => {
    const structures = new Set();
    for (let index = 0; index < SEEDS_OF_A_TOPIC; index++) {
      const seed = TOPICS.indexOf(topic) * SEEDS_OF_A_TOPIC + index;
      const drill = await generateDrill({
        topic,
        seed,
        kind: KINDS[index % 3],
        level: LEVELS[Math.floor(index / 3) % 3],
      });
      structures.add(drill.structure);
      const text = describeDrill(drill, english);
      if (drill.kind !== 'fix') {
        expect(Object.keys(text.options), drill.id).toEqual(expect.arrayContaining(drill.answer));
        expect(drill.answer.length, drill.id).toBeGreaterThan(0);
        continue;
      }
      // The generator proves the repairs. This is the whole solution, as the page plays it.
      const stage = Stage.at(drill.start);
      for (const { id, run } of drill.solution) await stage.mustRun(run, [drill.id, id]);
      stage.cluster.sim.advance(45_000);
      expect((await new Grader(drill.rubric, drill.start).grade(await stage.prepared())).failures, drill.id).toEqual(
        {},
      );
    }
    // The first chapter has the least to mix, and gives 17.
    expect(structures.size).toBeGreaterThan(SEEDS_OF_A_TOPIC / 5);
  },
);

// If this fails, readers' links give other drills: see "Links" in docs/drills.md.
test('a link gives the drill that it always gave', { timeout: 120_000 }, async () => {
  const prints = {};
  for (const [index, topic] of TOPICS.entries()) {
    const { id, scenario, run, options, answer, rubric } = await generateDrill({
      topic,
      level: 3,
      kind: KINDS[index % 3],
      seed: 7,
    });
    prints[id] = createHash('sha256')
      .update(JSON.stringify([scenario, run, options, answer, rubric]))
      .digest('hex')
      .slice(0, 12);
  }
  expect(prints).toMatchInlineSnapshot(`
    {
      "v1.affinity.3.predict.7": "6b4629de5f53",
      "v1.daemonsets.3.predict.7": "9b06f89a512a",
      "v1.editing.3.fix.7": "c70571b09407",
      "v1.labels.3.find.7": "efd41b572ab7",
      "v1.maintenance.3.predict.7": "d5bd53f9cf7a",
      "v1.multiple-schedulers.3.find.7": "cdd1010b61ee",
      "v1.node-failure.3.fix.7": "57df3d143d8a",
      "v1.pressure.3.predict.7": "af88ae170282",
      "v1.priority.3.fix.7": "7c9206bf2d72",
      "v1.resources.3.find.7": "a6c8a33ac315",
      "v1.scheduler.3.predict.7": "312a8a7f39e2",
      "v1.spreading.3.find.7": "29fb1dd18148",
      "v1.static-pods.3.find.7": "919efc76def6",
      "v1.taints.3.fix.7": "8a0d02e54ce4",
      "v1.troubleshooting.3.predict.7": "f3479b07c426",
      "v1.write-a-scheduler.3.fix.7": "72265db7249a",
    }
  `);
});

test.each([
  [
    'taints',
    'for n in $(kubectl get nodes -o name | grep node0); do kubectl patch $n -p \'{"spec":{"taints":null}}\'; done',
    'taints',
  ],
  ['resources', 'kubectl set resources deployments --all --requests=cpu=1m,memory=1Mi', 'same-app'],
  ['labels', 'kubectl scale deployments --all --replicas=0', 'same-app'],
])('a shortcut in %s breaks a rule', async (topic, shortcut, rule) => {
  const { start, rubric } = await generateDrill({ topic, level: 1, kind: 'fix', seed: 1 });
  const stage = Stage.at(start);
  await stage.mustRun(shortcut, []);
  expect((await new Grader(rubric, start).grade(await stage.prepared())).failures).toHaveProperty([rule]);
});

test('an id is read back, and a damaged one is refused', async () => {
  const request = { topic: 'static-pods', level: 2, kind: 'find', seed: 417 };
  expect(parseDrillId(drillId(request))).toEqual(request);
  for (const id of ['', 'v0.taints.1.fix.1', 'v1.nope.1.fix.1', 'v1.taints.4.fix.1', 'v1.taints.1.fix.1.5'])
    expect(parseDrillId(id)).toBeUndefined();
  await expect(generateDrill({ ...request, seed: -1 })).rejects.toThrow('There is no drill');
});
