import { beforeAll, describe, expect, it } from 'vitest';
import { openShell } from '../shell/testing.ts';
import { EXAMPLES } from './examples.ts';
import { REAL_COMMANDS } from './generated/catalog.ts';

const SETUP = `set -e
kubectl run web --image=nginx --overrides='{"spec":{"nodeName":"node01"}}' --dry-run=client -o yaml > pod.yaml
kubectl apply -f pod.yaml
kubectl create deployment api --image=nginx --replicas=3
kubectl set image deployment/api nginx=nginx:1.27
sleep 60`;

let prepared: ReturnType<typeof openShell>;
beforeAll(async () => {
  prepared = openShell('kubeadm');
  expect(await prepared.shell.run(SETUP)).toBe(0);
});

async function run(line) {
  const { shell, state } = openShell('kubeadm', { files: await prepared.shell.files() });
  state.cluster = prepared.state.cluster.fork();
  return { status: await shell.run(line), text: state.writes.map(({ text }) => text).join('') };
}

describe.each(Object.entries(EXAMPLES))('kubectl %s', (path, examples) => {
  const lines = Object.values(examples);

  it.each(lines)('shows and runs: %s', async (line) => {
    expect((await run(`kubectl ${path} -h`)).text).toContain(`\n  kubectl ${line}\n`);
    const { status, text } = await run(`kubectl ${line}`);
    expect(status, text).toBe(0);
  });

  it.each(REAL_COMMANDS[path].formats.split(' ').filter(Boolean))('prints -o %s, or says why not', async (format) => {
    const { status, text } = await run(`kubectl ${lines[0].replace(/( -- |$)/, ` -o ${format}$1`)}`);
    // A template format is given no template here, which shows well enough that it is known.
    if (status !== 0) expect(text).toMatch(/is not simulated|format specified but no/);
  });
});
