import { expect, it } from 'vitest';
import { openShell } from '../../../shell/testing.ts';

/** Each function is one visit to the editor. One that returns nothing quits without saving. */
async function withEdits(...edits) {
  const shown = [];
  const { run } = openShell('kubeadm', {
    editText: async ({ path, text }) => {
      shown.push(text);
      const saved = edits.shift()?.(text);
      return typeof saved === 'string' ? [{ path, text: saved }] : (saved ?? []);
    },
  });
  await run('k create deploy web --image=nginx; k run solo --image=nginx; sleep 10');
  return { run, shown };
}

it('reopens a refused edit with the error, and takes the correction', async () => {
  const { run, shown } = await withEdits(
    (text) => text.replace('replicas: 1', 'replicas: -3'),
    (text) => text.replace('replicas: -3', 'replicas: 3'),
  );
  expect(await run('k edit deploy web')).toBe('error: deployments.apps "web" is invalid\ndeployment.apps/web edited\n');
  expect(shown[1]).toContain('# deployments.apps "web" was not valid:\n# * spec.replicas: Invalid value: -3');
  expect(await run('k get deploy web -o jsonpath={.spec.replicas}; ls /tmp')).toBe('3');
});

it('leaves a copy that replace --force accepts', async () => {
  const { run } = await withEdits((text) => text.replace(/nodeName: .*/, 'nodeName: controlplane'));
  const [, path] = /stored to "(.*)"\nerror: Edit cancelled, no valid/.exec(await run('k edit pod solo'));
  await run(`k replace --force -f ${path}`);
  expect(await run('k get pod solo -o jsonpath={.spec.nodeName}')).toBe('controlplane');
});

it('writes a file only when it is saved', async () => {
  const { run } = await withEdits(
    () => 'a: 1',
    () => undefined,
  );
  expect(await run('vi a.yaml; nano b.yaml; cat a.yaml; ls *.yaml')).toBe('a: 1\na.yaml\n');
});

it('writes under another name, and keeps a text that was saved as a folder', async () => {
  const { run } = await withEdits(() => [
    { path: 'b.yaml', text: 'b' },
    { path: '/opt', text: 'c' },
  ]);
  expect(await run('vi +3 a.yaml; ls *.yaml; cat /tmp/vi.save')).toBe(
    'vi: /opt is a directory, so the text was written to /tmp/vi.save\nb.yaml\nc\n',
  );
});

it('says that there is no editor outside the page', async () => {
  expect(await openShell('kubeadm').run('k edit node node01')).toMatch(
    /^vi outside the page is not simulated.*\n.*editor "vi"\n$/,
  );
});
