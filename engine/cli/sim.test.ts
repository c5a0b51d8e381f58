import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'sim-'));
writeFileSync(join(folder, 'a.sh'), 'kubectl create namespace a; cat written; echo x > written');
afterAll(() => rmSync(folder, { recursive: true }));

function sim(args, input = '') {
  return spawnSync(process.execPath, [resolve('scripts/sim.js'), ...args], { cwd: folder, input, encoding: 'utf8' });
}

test('each file gets a fresh cluster, and writes stay in memory', () => {
  const { stdout, stderr } = sim(['--cluster', 'empty', 'a.sh', 'a.sh']);
  expect(stdout).toBe('namespace/a created\n'.repeat(2));
  expect(stderr).toBe('cat: written: No such file or directory\n'.repeat(2));
  expect(readdirSync(folder)).toEqual(['a.sh']);
});

test('reads standard input, sees the working folder, and exits as the last command does', () => {
  expect(sim([], 'ls\n(exit 3)')).toMatchObject({ stdout: 'a.sh\n', status: 3 });
});

test("the kind cluster's manifests are in the working folder", () => {
  expect(sim(['--cluster=kind', '-c', 'kubectl apply -f ./manifests/httpbin']).stdout).toContain('httpbin created');
});

test('the seed decides generated names', () => {
  const names = (seed) => sim(['--seed', seed, '-c', 'k create deploy web --image=nginx; k get pods -o name']).stdout;
  expect(names('7')).toBe(names('7'));
  expect(names('7')).not.toBe(names('8'));
});

test.each([
  [['--cluster', 'big'], 'unknown cluster "big"'],
  [['--seed', 'x'], '--seed takes a whole number'],
  [['--nope'], "Unknown option '--nope'"],
  [['-c', 'ls', 'a.sh'], 'either -c or files'],
  [['a.sh', 'missing.sh'], 'cannot read missing.sh: no such file or directory'],
])('%j is refused before anything runs', (args, message) => {
  expect(sim(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('--lab grades the end of a script, and says what is wrong', () => {
  const lab = (spec) =>
    sim([
      '--lab=taints/reserve-the-gpu',
      '-c',
      `kubectl taint node node01 gpu=a100:NoSchedule; kubectl run trainer --image=nginx --overrides='{"spec":${spec}}'; sleep 5`,
    ]);
  const tolerations = '"tolerations":[{"key":"gpu","operator":"Exists"}]';
  expect(lab(`{${tolerations}}`)).toMatchObject({ status: 1, stdout: expect.stringContaining('That is luck.') });
  expect(lab(`{${tolerations},"nodeSelector":{"hardware":"gpu"}}`)).toMatchObject({ status: 0 });
  expect(sim(['--lab=nope/nope'])).toMatchObject({ status: 2, stderr: expect.stringContaining('reserve-the-gpu') });
});

test('--import starts from a dump, and reports apart from the output', () => {
  const dump = resolve('tests/conformance/dumps/recordings/beyond.txt');
  expect(sim(['--import', dump, '-c', 'kubectl get pod filler -o jsonpath={.spec.nodeName}'])).toMatchObject({
    stdout: 'node02',
    stderr: expect.stringContaining('Volumes and device claims are not simulated'),
  });
  expect(sim(['--import', 'a.sh', '-c', 'ls'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot import a.sh'),
  });
});
