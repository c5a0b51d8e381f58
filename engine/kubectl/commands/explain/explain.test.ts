// The recorded transcripts explain-fields and explain-errors hold the structure to the real one.
import { expect, it } from 'vitest';
import { KINDS } from '../../../apiserver/kinds/index.ts';
import { completeKubectl } from '../../complete.ts';
import { testKubectl } from '../../testing.ts';
import { DESCRIPTIONS } from './descriptions/index.ts';
import { fieldsOf } from './fields.ts';

const kubectl = testKubectl();
const UNDESCRIBED = 'described on a real cluster only';

it('describes only fields that exist', () => {
  for (const [struct, texts] of Object.entries(DESCRIPTIONS)) {
    const names = fieldsOf(struct).map(({ name }) => name);
    if (struct !== 'Quantity') expect(names, struct).not.toEqual([]);
    expect(['_', ...names], struct).toEqual(expect.arrayContaining(Object.keys(texts)));
  }
});

it.each(Object.keys(KINDS))('describes %s', async (kind) => {
  expect((await kubectl(`explain ${kind}`)).out).toMatch(/\nDESCRIPTION:\n {4}[A-Z]/);
});

it.each([
  ...['pod.metadata', 'pod.spec', 'pod.spec.containers', 'pod.spec.containers.resources', 'node.spec', 'pc'],
  ...['deploy', 'rs', 'ds', 'sts', 'job', 'pdb', 'quota'].map((type) => `${type}.spec`),
])('describes every field of %s', async (path) => {
  const { status, out } = await kubectl(`explain ${path}`);
  expect(status).toBe(0);
  expect(out).not.toContain(UNDESCRIBED);
});

it('describes all that is under the fields for placement', async () => {
  async function visit(path, struct) {
    expect((await kubectl(`explain ${path}`)).out, path).toMatch(/\nDESCRIPTION:\n {4}[A-Za-z{]/);
    for (const { name, element } of fieldsOf(struct)) await visit(`${path}.${name}`, element);
  }
  await visit('pod.spec.affinity', 'Affinity');
  await visit('pod.spec.tolerations', 'Toleration');
  await visit('pod.spec.topologySpreadConstraints', 'TopologySpreadConstraint');
  await visit('node.spec.taints', 'Taint');
  await visit('limits.spec', 'LimitRangeSpec');
});

it('admits that it has no text for a rare field', async () => {
  expect((await kubectl('explain pod.spec.volumes.rbd.pool')).out).toContain(UNDESCRIBED);
});

it('wraps a description within 80 columns, and loses no word', async () => {
  const { out } = await kubectl('explain pod.spec');
  expect(Math.max(...out.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(out.replace(/\s+/g, ' ')).toContain(DESCRIPTIONS.PodSpec.schedulerName);
});

it('completes a path', async () => {
  const complete = (word) => completeKubectl(kubectl.cluster, ['explain'], word);
  expect(await complete('po.sp')).toContain('po.spec');
  expect(await complete('pod.spec.tolerations.e')).toContain('pod.spec.tolerations.effect');
  expect(await complete('pod.nonesuch.')).toEqual([]);
});
