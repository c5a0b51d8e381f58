import { expect, it } from 'vitest';
import { testKubectl } from '../testing.ts';

async function patch(type, body, ...flags) {
  const kubectl = testKubectl();
  await kubectl('create deployment web --image=a --image=b');
  return kubectl(['patch', 'deploy', 'web', '--type', type, '-p', body, ...flags]);
}
const containers = (list) => JSON.stringify({ spec: { template: { spec: { containers: list } } } });
const added = { name: 'c', image: 'x' };

it.each([
  ['strategic', containers([added]), 'c a b'],
  ['strategic', containers([{ name: 'b', image: 'y' }, added]), 'a b c'],
  ['strategic', containers([{ name: 'a', $patch: 'delete' }]), 'b'],
  ['strategic', containers([{ $patch: 'replace' }, added]), 'c'],
  ['merge', containers([added]), 'c'],
  ['json', '[{op: remove, path: /spec/template/spec/containers/-1}]', 'a'],
])('a %s patch %s leaves the containers %s', async (type, body, names) => {
  expect((await patch(type, body, '-o', 'jsonpath={.spec.template.spec.containers[*].name}')).out).toBe(names);
});

it.each([
  ['strategic', '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}', 'patched'],
  ['json', '[{"op":"replace","path":"/spec/template/spec/nodeName","value":"node01"}]', 'patched'],
  ['merge', '{"spec":{"replicaz":2}}', 'patched (no change)'],
])('a %s patch %s is %s', async (type, body, operation) => {
  expect((await patch(type, body)).out).toBe(`deployment.apps/web ${operation}\n`);
});

it.each([
  ['strategic', '{spec: {}}', "(BadRequest): invalid character 's' looking for beginning of object key string"],
  ['merge', '{"spec":', '(BadRequest): error decoding patch: unexpected end of JSON input'],
  ['strategic', containers([{ image: 'x' }]), 'map: map[image:x] does not contain declared merge key: name'],
  ['strategic', '{"spec":{"replicas":"2"}}', '"map[spec:map[replicas:2]]": unrecognized type: int32'],
  ['json', '[{"op":"remove","path":"/spec/nope"}]', 'The request is invalid: the server rejected our request'],
])('refuses the %s patch %s', async (type, body, message) => {
  expect((await patch(type, body)).err).toContain(message);
});
