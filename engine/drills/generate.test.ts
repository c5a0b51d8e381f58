import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CHAPTERS } from '../../site/chapters.ts';
import { Grader } from '../exercise/lab/grade.ts';
import { Stage } from '../exercise/stage.ts';
import { describeDrill } from './describe.ts';
import { english } from './english.ts';
import { FINGERPRINTS } from './fingerprints.ts';
import { generateDrill } from './generate.ts';
import { drillId, KINDS, LEVELS, parseDrillId, TOPICS, VERSION } from './id.ts';
import { japanese } from './japanese.ts';
import { korean } from './korean.ts';

const SEEDS_OF_A_TOPIC = Math.ceil(1000 / TOPICS.length);

test('there is a topic for each chapter', () => {
  expect(new Set(TOPICS)).toEqual(new Set([...CHAPTERS, 'troubleshooting']));
});

const SLOW = { timeout: 120_000 };
const samples = new Map();

async function drawSample(topic) {
  const drills = [];
  for (let index = 0; index < SEEDS_OF_A_TOPIC; index++) {
    const seed = TOPICS.indexOf(topic) * SEEDS_OF_A_TOPIC + index;
    drills.push(await generateDrill({ topic, seed, kind: KINDS[index % 3], level: LEVELS[Math.floor(index / 3) % 3] }));
  }
  return drills;
}

function sampleOf(topic) {
  if (!samples.has(topic)) samples.set(topic, drawSample(topic));
  return samples.get(topic);
}

const wholeSample = async () => (await Promise.all(TOPICS.map(sampleOf))).flat();

test.each(TOPICS)(
  'each seed of %s gives a proved drill with words, and they differ in structure',
  SLOW,
  async (topic) => {
    const drills = await sampleOf(topic);
    for (const drill of drills) {
      const [text] = [english, korean, japanese].map((words) => describeDrill(drill, words));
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
    expect(new Set(drills.map(({ structure }) => structure)).size).toBeGreaterThan(SEEDS_OF_A_TOPIC / 5);
  },
);

/** What a link or saved work relies on. Work is saved as commands, and those name pods. */
function meaningOf({ id, scenario, start, run, ask, wait, options, answer, rubric }) {
  const pods = Stage.at(start)
    .cluster.store.list('Pod')
    .map(({ metadata, spec }) => `${metadata.name} ${spec.nodeName}`);
  return [id, scenario, pods.sort(), run, ask, wait, options?.map(({ id, params }) => [id, params]), answer, rubric];
}

// Not a snapshot, which `vitest -u` would rewrite unread.
test.each(TOPICS)('a link to a drill of %s gives what it always gave', SLOW, async (topic) => {
  const meanings = JSON.stringify((await sampleOf(topic)).map(meaningOf));
  expect(
    createHash('sha256').update(meanings).digest('hex').slice(0, 12),
    `Links and saved exams of v${VERSION} would change their meaning. See "Links and versions" in docs/drills.md`,
  ).toBe(FINGERPRINTS[VERSION]?.[topic]);
});

test('the pinned sample has every situation and every fault', { timeout: 600_000 }, async () => {
  const used = (await wholeSample()).flatMap(
    (drill) => drill.situations ?? drill.answer ?? drill.faults.map(({ id }) => id),
  );
  expect(new Set(used)).toEqual(new Set(Object.keys({ ...english.situations, ...english.faults })));
});

test('a stopped scheduler is an option only where its pod can be seen', { timeout: 600_000 }, async () => {
  const offered = (await wholeSample()).filter(({ options }) => options?.some(({ id }) => id === 'scheduler-down'));
  expect(new Set(offered.map(({ scenario }) => scenario.cluster))).toEqual(new Set(['kubeadm']));
});

test('a task sets its rules apart, and its hints show where to look before they tell', async () => {
  const drill = await generateDrill({ topic: 'maintenance', level: 1, kind: 'fix', seed: 909 });
  const { task, hints } = describeDrill(drill, english);
  const [goals, rules] = task.split(english.tasks.rules);
  expect(goals.match(/^- .*/gm)).toEqual([expect.stringContaining('kubectl drain node01')]);
  expect(rules).toContain('only `node02` and `node03`');
  expect(hints).toEqual([
    `Faults to find: 1.\n\n${english.hints.drains}`,
    expect.stringContaining('kubectl get pdb'),
    expect.stringContaining('allows no disruption'),
  ]);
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
