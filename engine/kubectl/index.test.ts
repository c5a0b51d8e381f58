import { expect, it } from 'vitest';
import { ApiError } from '../apiserver/errors.ts';
import { Cluster } from '../cluster/cluster.ts';
import { formatFailures, KubectlError } from './errors.ts';
import { loadCommands } from './find-command.ts';
import { REAL_COMMANDS } from './generated/catalog.ts';
import { testKubectl } from './testing.ts';

it.each([
  ['list', 'error: unknown command "list" for "kubectl"\n\nDid you mean this?\n\tget\n\twait\n'],
  ['xyzzy', 'error: unknown command "xyzzy" for "kubectl"\n'],
  ['-A get po', 'Error: flags cannot be placed before plugin name: -A\n'],
  ['get po --foo', "error: unknown flag: --foo\nSee 'kubectl get --help' for usage.\n"],
  [
    'config set-context --current -n x',
    "error: unknown shorthand flag: 'n' in -n\nSee 'kubectl config set-context --help' for usage.\n",
  ],
  ['config foo', `error: unknown command "foo"\nSee 'kubectl config -h' for help and examples\n`],
  ['get foo.bar', `error: the server doesn't have a resource type "foo"\n`],
])('refuses the typo in "%s" as kubectl does', async (line, err) => {
  expect(await testKubectl()(line)).toEqual({ status: 1, out: '', err });
});

it.each([
  'port-forward web 80',
  'config set-cluster x',
  'get po --raw /',
  'get po --as=me',
  'get pvc',
  'get no -o go-template={{html}}',
])('says that "%s" is real but not simulated', async (line) => {
  expect(await testKubectl()(line)).toMatchObject({ status: 1, err: expect.stringContaining('not simulated') });
});

it('declares only commands and flags that the real kubectl has', async () => {
  const check = (command, parents) => {
    const path = [...parents, command.name];
    const real = REAL_COMMANDS[path.join(' ')]?.flags.split(' ');
    expect(real, path.join(' ')).toBeDefined();
    for (const [name, { short }] of Object.entries(command.flags ?? {})) {
      expect(` ${real.join(' ')} `, path.join(' ')).toContain(short ? ` -${short} --${name} ` : ` --${name} `);
    }
    for (const child of command.subcommands ?? []) check(child, path);
  };
  for (const command of await loadCommands()) check(command, []);
});

it('builds help from the declared flags', async () => {
  const kubectl = testKubectl();
  const { out } = await kubectl('get --help');
  expect(out).toMatch(/-L, --label-columns=A,B +Add a column/);
  expect((await kubectl('help get')).out).toBe(out);
});

it('is refused while the API server is down, unless the command needs no server', async () => {
  const kubectl = testKubectl(new Cluster({ seed: 1 }));
  expect((await kubectl('get po')).err).toMatch(/^The connection to the server \S+ was refused/);
  expect((await kubectl('config current-context')).out).toBe('kubernetes-admin@kubernetes\n');
});

it('keeps the current namespace with the cluster', async () => {
  const kubectl = testKubectl();
  await kubectl('config set-context --current --namespace=kube-public');
  const fork = testKubectl(kubectl.cluster.fork());
  expect((await fork('get po')).err).toBe('No resources found in kube-public namespace.\n');
  expect((await fork('-n default get po')).err).toBe('No resources found in default namespace.\n');
});

it('words an invalid object by how many causes and failures there are', () => {
  const invalid = (...causes) => new ApiError('Invalid', 'whole message', { kind: 'Pod', name: 'a', causes });
  expect(formatFailures([invalid('x: bad')])).toBe('The Pod "a" is invalid: x: bad\n');
  expect(formatFailures([invalid('x: bad', 'y: bad')])).toBe('The Pod "a" is invalid: \n* x: bad\n* y: bad\n');
  expect(formatFailures([invalid('x: bad'), new KubectlError('other')])).toBe(
    'Error from server (Invalid): whole message\nother\n',
  );
});

it('warns once that a bare --dry-run is deprecated, and changes nothing', async () => {
  const kubectl = testKubectl();
  const { out, err } = await kubectl('run web --image=nginx --dry-run');
  expect(out).toBe('pod/web created (dry run)\n');
  expect(err).toMatch(/^W.*\] --dry-run is deprecated and can be replaced with --dry-run=client\.\n$/);
  expect(kubectl.cluster.store.list('Pod')).toEqual([]);
});
