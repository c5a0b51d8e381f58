import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDocuments } from '../api/manifest/read.ts';
import { toYaml } from '../api/manifest/write.ts';
import { describeProblem } from './describe.ts';
import { checkSize, clusterFromDump, readDump } from './index.ts';
import { japanese } from './japanese.ts';
import { korean } from './korean.ts';

const yaml = readFileSync('tests/conformance/dumps/recordings/beyond.txt', 'utf8');
const read = (text) => readDump(Buffer.from(text));
const { objects, at } = read(yaml);
const list = (items) => ({ apiVersion: 'v1', items, kind: 'List' });
const json = (value) => `${JSON.stringify(value, null, 4)}\n`;
const halves = [objects.slice(0, 5), objects.slice(5)].map(list);
const withoutKind = ({ kind: _kind, apiVersion: _version, ...rest }) => rest;

function problemOf(text) {
  try {
    clusterFromDump(read(text));
  } catch (error) {
    return error.problem ?? error;
  }
}

test.each(
  Object.entries({
    'UTF-16 with CRLF': Buffer.from(`\ufeff${yaml.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'a prompt and warnings': `[me@box ~]$ kubectl get all -o yaml\nWarning: v1 Endpoints is deprecated\nE0102 10:00:00.1 1 memcache.go:287] no\n${yaml}me@box:~$ `,
    'a fence': `\`\`\`yaml\n${yaml}\`\`\`\n`,
    JSON: `PS C:\\> kubectl get all -o json\n${json(list(objects))}`,
    'appended Lists': halves.map(toYaml).join(''),
    'Lists with prompts between': halves.map((half) => `$ kubectl get\n${toYaml(half)}`).join(''),
    'appended JSON': halves.map(json).join(''),
    'YAML, then JSON': toYaml(halves[0]) + json(halves[1]),
    documents: objects.map(toYaml).join('---\n'),
    "the API's lists": objects
      .map((each) => json({ apiVersion: each.apiVersion, kind: `${each.kind}List`, items: [withoutKind(each)] }))
      .join(''),
  }),
)('%s gives the same objects', (_name, text) => {
  expect(read(text)).toMatchObject({ objects, at });
});

test('a List that is cut anywhere is refused as such', () => {
  for (const text of [yaml, json(list(objects))]) {
    for (let end = 100; end < text.length - 50; end += 997)
      expect(problemOf(text.slice(0, end))).toEqual({ cause: 'truncated' });
  }
});

test('a List that has lost its start is refused as such', () => {
  for (const text of [yaml, json(list(objects))]) {
    for (let start = 100; start < text.length - 100; start += 997)
      expect(problemOf(text.slice(start))).toEqual({ cause: 'truncated' });
  }
});

test.each([
  ['pasted', '\n$ ls\n  kind: Node'],
  ['colour', '\n  \x1b[36mkind\x1b[0m: Node'],
  ['indentation', '\n\tkind: Node'],
  ['space', '\n\u3000kind: Node'],
  ['invisible', '\n  kind: No\x07de'],
  ['lookalike', '\n  kind： Node'],
])('damage of the kind %s is told in each language', (kind, line) => {
  const problem = problemOf(yaml.replace('\n  kind: Node', line));
  expect(problem).toMatchObject({ cause: 'damage', kind, line: 4 });
  for (const words of [korean, japanese]) expect(describeProblem(problem, words)).not.toMatch(/[a-z]+ [a-z]+/);
});

test.each([
  [Buffer.from(yaml, 'utf16le'), { cause: 'damage', kind: 'utf16' }],
  ['', { cause: 'empty' }],
  ['apiVersion: v1\nitems: []\nkind: List\n', { cause: 'empty' }],
  ['NAME   READY\nweb    1/1\n', { cause: 'notObjects' }],
  ['error: You must be logged in to the server\n', { cause: 'kubectlError' }],
  [yaml.replace('\n  kind: Node', '\n\tkind: Node'), { cause: 'damage', line: 4 }],
  [yaml.replace('\n  kind: Node', '\n  kind: No\nde'), { cause: 'syntax' }],
  [yaml.replace('cpu: "4"', 'cpu: four'), { cause: 'badObject', object: 'Node controlplane' }],
  ['kind: Pod\nmetadata: {name: a, uid: b}\n', { cause: 'incomplete', field: 'containers' }],
  ['kind: Secret\nmetadata: {name: a, uid: b}\n', { cause: 'otherKinds', kinds: ['Secret'] }],
  ['kind: Pod\nmetadata: {name: a, creationTimestamp: null}\nstatus: {}\n', { cause: 'manifest' }],
  [json(list(Array(6001).fill(objects[0]))), { cause: 'tooMany', kind: 'Node' }],
])('refusal %#', (text, problem) => {
  expect(problemOf(text)).toMatchObject(problem);
});

test('a file is refused by its size alone', () => {
  expect(() => checkSize(100e6 + 1)).toThrow('tooLarge');
});

test.each([
  ['nodeSelector: {disk: ssd}', { nodeSelector: { disk: 'ssd' }, containers: [{ name: 'app' }] }],
  ['  spec:\n    nodeName: a', { nodeName: 'a' }],
  ['podAffinity: {}', { affinity: { podAffinity: {} } }],
  ['image: redis', { containers: [{ image: 'redis' }] }],
])('%j gets a Pod around it', (text, spec) => {
  expect(readDocuments(problemOf(text).manifest)).toMatchObject([{ kind: 'Pod', spec }]);
});

test('other kinds and unknown fields are dropped, and listed', () => {
  const knative = { apiVersion: 'serving.knative.dev/v1', kind: 'Service', metadata: { name: 'a', uid: 'b' } };
  const newer = objects.map((each) =>
    each.metadata.name === 'filler' ? { ...each, spec: { ...each.spec, workloadRef: {} } } : each,
  );
  expect(clusterFromDump(read(json(list([...newer, knative])))).report.gaps).toEqual(
    expect.arrayContaining([
      { topic: 'unknownFields', subjects: ['Pod.spec.workloadRef'], pods: ['default/filler'] },
      { topic: 'otherKinds', subjects: ['Service.serving.knative.dev (1)'], pods: [] },
    ]),
  );
});
