import { expect, it } from 'vitest';
import { openShell } from '../testing.ts';

it('shows one screen when nobody is watching', async () => {
  expect(await openShell().run("watch -n1 'echo a | tr a b'")).toBe('Every 1.0s: echo a | tr a b\n\nb\n');
});

it('draws the screen again as the cluster changes', async () => {
  const screens = [''];
  const { run } = openShell('kubeadm', {
    clearScreen: () => screens.push(''),
    write: (text) => screens.push(screens.pop() + text),
  });
  await run('ssh node01 systemctl stop kubelet');
  await run('timeout 90 watch -t kubectl get node node01');
  expect(screens[1]).toMatch(/^NAME.*\nnode01 +Ready/);
  expect(screens.at(-1)).toMatch(/node01 +NotReady/);
});

it.each([
  ['watch -n soon ls', "watch: failed to parse argument: 'soon'\n"],
  ['watch -g ls', 'watch -g is not simulated; it has -n and -t\n'],
])('refuses %s', async (line, error) => {
  expect(await openShell().run(line)).toBe(error);
});
