import { expect, it } from 'vitest';
import { openShell } from './testing.ts';

it('shows the kubeconfig as it is now, and not among the working files', async () => {
  const { shell, run } = openShell('bare', { files: { 'pod.yaml': '' } });
  expect(await run('kubectl config set-context --current --namespace=dev && grep namespace ~/.kube/config')).toContain(
    '    namespace: dev\n',
  );
  expect(await run('cat ~/.kube/config')).toBe(await run('kubectl config view'));
  expect(await run('ls; ls .kube; cp .kube/config /tmp/saved; grep -c dev /tmp/saved')).toBe('pod.yaml\nconfig\n1\n');
  expect(Object.keys(await shell.files())).toEqual(['pod.yaml']);
});

it.each(['echo x > ~/.kube/config', 'sed -i s/admin/me/ .kube/config', 'rm .kube/config'])(
  'refuses %s',
  async (line) => {
    const { run } = openShell();
    expect(await run(line)).toContain('changing ~/.kube is not simulated; use kubectl config');
    expect(await run('cat ~/.kube/config')).toBe(await run('kubectl config view'));
  },
);
