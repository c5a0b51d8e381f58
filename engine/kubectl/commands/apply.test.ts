import { describe, expect, it } from 'vitest';
import { testKubectl } from '../testing.ts';

const pod = (name, spec = {}, metadata = {}) =>
  JSON.stringify({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, ...metadata },
    spec: { schedulerName: 'none', containers: [{ name: 'c', image: 'nginx' }], ...spec },
  });
const stored = (kubectl, name) => kubectl.cluster.store.get('Pod', name, 'default');

describe('apply', () => {
  it('creates, leaves alone and configures', async () => {
    const kubectl = testKubectl();
    expect((await kubectl('apply -f -', pod('p'))).out).toBe('pod/p created\n');
    expect((await kubectl('apply -f -', pod('p'))).out).toBe('pod/p unchanged\n');
    expect((await kubectl('apply -f -', pod('p', {}, { labels: { a: 'b' } }))).out).toBe('pod/p configured\n');
  });

  it('removes what it set before, and keeps what others set', async () => {
    const kubectl = testKubectl();
    await kubectl('apply -f -', pod('p', {}, { labels: { a: '1', b: '2' } }));
    await kubectl(`patch pod p -p '{"metadata":{"labels":{"c":"3"}}}'`);
    await kubectl('apply -f -', pod('p', {}, { labels: { a: '1' } }));
    expect(stored(kubectl, 'p').metadata.labels).toEqual({ a: '1', c: '3' });
  });

  it('goes on past a rejected object, and stops at a syntax error', async () => {
    const kubectl = testKubectl();
    const text = ['# pods', pod('B'), pod('a'), 'a: b: c', pod('z')].join('\n---\n');
    const { status, out, err } = await kubectl('apply -f -', text);
    expect([status, out]).toEqual([1, 'pod/a created\n']);
    expect(err).toMatch(/^error parsing STDIN: .*\nError from server \(Invalid\): error when creating "STDIN"/);
  });

  it('changes an immutable field only by force', async () => {
    const kubectl = testKubectl();
    await kubectl('apply -f -', pod('p'));
    const pinned = pod('p', { nodeName: 'node01' });
    expect((await kubectl('apply -f -', pinned)).err).toMatch(/^The Pod "p" is invalid: spec: Forbidden/);
    expect((await kubectl('apply --force -f -', pinned)).out).toBe('pod/p configured\n');
    expect(stored(kubectl, 'p').spec.nodeName).toBe('node01');
  });

  it.each([
    ['', 'error: no objects passed to apply'],
    ['a: b', 'error validating data: [apiVersion not set, kind not set]'],
    [pod(null), 'from server for: "STDIN": resource name may not be empty'],
    [pod(123), 'cannot unmarshal number into Go struct field ObjectMeta.metadata.name of type string'],
    ['{"apiVersion":"v1","kind":"Deployment"}', 'no matches for kind "Deployment" in version "v1"'],
    ['{"apiVersion":"v1","kind":"Secret"}', 'is not simulated'],
  ])('refuses %j', async (text, message) => {
    expect((await testKubectl()('apply -f -', text)).err).toContain(message);
  });

  it('reads the manifests of a folder, and its subfolders only with -R', async () => {
    const kubectl = testKubectl(undefined, { 'd/b.yaml': pod('b'), 'd/c.txt': 'x', 'd/sub/a.yml': pod('a') });
    expect((await kubectl('apply -f d')).out).toBe('pod/b created\n');
    expect((await kubectl('apply -R -f d')).out).toBe('pod/b unchanged\npod/a created\n');
  });
});

describe('create and replace', () => {
  it('binds a pod', async () => {
    const kubectl = testKubectl();
    await kubectl('create -f -', pod('p'));
    const binding = '{"apiVersion":"v1","kind":"Binding","metadata":{"name":"p"},"target":{"name":"node02"}}';
    expect((await kubectl('create -f -', binding)).out).toBe('status/<unknown> created\n');
    expect(stored(kubectl, 'p').spec.nodeName).toBe('node02');
  });

  it('deletes before it checks the replacement, as kubectl does', async () => {
    const kubectl = testKubectl();
    await kubectl('create -f -', pod('p'));
    const { out, err } = await kubectl('replace --force -f -', pod('p', { nodeselector: {} }));
    expect(out).toBe('pod "p" deleted from default namespace\n');
    expect(err).toContain('unknown field "spec.nodeselector"');
    expect(stored(kubectl, 'p')).toBeUndefined();
  });
});
