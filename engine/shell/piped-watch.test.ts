import { expect, test } from 'vitest';
import { openShell } from './testing.ts';

/** Runs a watch on a clock that follows for a virtual minute, and then presses Ctrl-C. */
async function watchFor(script) {
  const interrupt = new AbortController();
  const { run, state } = openShell('kubeadm', {
    clock: {
      isLive: true,
      waitUntil: async (done, timeout) => {
        const isDone = state.cluster.sim.runUntil(done, Math.min(timeout, 60_000));
        if (!isDone && timeout > 60_000) interrupt.abort();
        return isDone;
      },
    },
  });
  await run('name=web; kubectl run db --image=nginx; kubectl run web --image=nginx');
  return { text: await run(script, interrupt.signal), writes: state.writes };
}

test('shows each line once, as it comes', async () => {
  const { text, writes } = await watchFor(`k get pods -w | grep --line-buffered "^$name" | awk '{print NR, $3}'`);
  expect(text).toMatch(/^1 (Pending|ContainerCreating)\n(.*\n)*\d Running\n$/);
  expect(text.match(/^1 /gm)).toHaveLength(1);
  expect(writes.at(-1).at).toBeGreaterThan(writes[0].at);
});

test('follows a command on a node', async () => {
  const { text } = await watchFor(
    'ssh node01 systemctl restart kubelet; ssh node01 journalctl -fu kubelet | grep -o Started',
  );
  expect(text).toBe('Started\n');
});

test.each(['| sort', '| grep -c web', '> f'])('says why it shows nothing with %s', async (rest) => {
  expect((await watchFor(`kubectl get pods -w ${rest}`)).text).toMatch(/^bash: .* until it ends\. .*\n$/);
});

test('under timeout, the whole pipeline runs once', async () => {
  expect((await watchFor('timeout 30 kubectl get pods -w | grep web | grep -o Running')).text).toBe('Running\n');
});
