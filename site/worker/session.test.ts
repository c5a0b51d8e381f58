import { describe, expect, it } from 'vitest';
import { createCluster, presetFiles } from '#engine/cluster/presets.ts';
import { formatCommand } from './command.ts';
import { Session } from './session.ts';
import { ShellSession } from './shell-session.ts';

function open(preset = 'kubeadm', options = {}) {
  return new Session({ snapshot: createCluster(preset).snapshot(), files: presetFiles(preset) }, options);
}
const podsOf = async (session) => (await session.state()).view.pods.filter((pod) => pod.namespace === 'default');
const nodeOf = async (session, name) => (await session.state()).view.nodes.find((node) => node.name === name);

describe('a session', () => {
  it('undoes several commands as one step, and undoes a reset', async () => {
    const session = open();
    await session.run(['kubectl run a --image=nginx', 'kubectl run b --image=nginx'], 3);
    await session.reset();
    expect(await podsOf(session)).toEqual([]);
    await session.undo();
    expect((await podsOf(session)).map((pod) => pod.status)).toEqual(['Running', 'Running']);
    await session.undo();
    expect(await session.state()).toMatchObject({ elapsed: 0, canUndo: false, last: [] });
  });

  it('stops at the first command that fails', async () => {
    const session = open();
    const results = await session.run(['kubectl get pod nope', 'kubectl run a --image=nginx'], 0);
    expect(results).toMatchObject([{ status: 1, output: expect.stringContaining('NotFound') }]);
    expect(await podsOf(session)).toEqual([]);
  });

  it('refuses a command that needs bash, and goes on working', async () => {
    const session = open();
    await expect(session.run(['ssh node01 reboot'], 0)).rejects.toThrow('cannot run "ssh node01 reboot"');
    expect(await session.run(['kubectl cordon node01'], 0)).toMatchObject([{ status: 0 }]);
  });

  it('replays later actions after winding back, until the reader acts again', async () => {
    const session = open();
    await session.seek(10);
    await session.run(['docker network disconnect kind node01'], 0);
    await session.seek(5);
    expect((await nodeOf(session, 'node01')).machine.isConnected).toBe(true);
    await session.seek(100);
    expect((await nodeOf(session, 'node01')).isReady).toBe(false);
    await session.seek(5);
    await session.run(['kubectl get nodes'], 0);
    await session.seek(100);
    expect((await nodeOf(session, 'node01')).isReady).toBe(true);
  });

  it('lets an inspector walk the past and the future without moving the clock', async () => {
    const inspect = ({ walk }) => {
      const seen = new Set();
      walk(100, (cluster) => seen.add(cluster.store.get('Node', 'node01').spec.taints?.length > 0));
      return [...seen];
    };
    const session = open('kubeadm', { inspect });
    await session.run(['docker network disconnect kind node01'], 0);
    expect(await session.state()).toMatchObject({ elapsed: 0, data: [false, true] });
  });
});

describe('a session in the terminal', () => {
  it('jumps over sleep', async () => {
    const session = open('kind');
    const script = `kubectl apply -f ./manifests/httpbin; sleep 10
      docker network disconnect kind node-not-ready-worker; sleep 375`;
    expect(await new ShellSession(session).run(script, () => {})).toBe(0);
    expect((await podsOf(session)).map((pod) => pod.status)).toEqual(['Terminating', 'Running']);
  });

  it("shows a widget's action in a running watch, which undo ends", async () => {
    const session = open();
    let output = '';
    const status = new ShellSession(session).run('kubectl get nodes -w', ({ text }) => (output += text));
    await expect.poll(() => session.speed, { timeout: 20_000 }).toBe(1);
    await session.run(['kubectl cordon node01'], 0);
    await expect.poll(() => output).toContain('SchedulingDisabled');
    await session.undo();
    expect(await status).toBe(130);
    await session.setSpeed(0);
  });

  it('opens again from its backup, with the cluster and the files', async () => {
    let backup = {};
    const sent = [];
    const onBackup = (change) => {
      sent.push(change);
      backup = { ...backup, ...change };
    };
    const first = new ShellSession(open('kubeadm', { onBackup }));
    await first.run('kubectl cordon node01; echo kept > note', () => {});
    await first.run('cat note', () => {});
    expect(sent.filter(({ files }) => files)).toHaveLength(1);
    let output = '';
    const second = new ShellSession(open('kubeadm', { backup }));
    await second.run('cat note; kubectl get node node01', ({ text }) => (output += text));
    expect(output).toMatch(/^kept\n.*SchedulingDisabled/s);
  });

  it('adds a file where the prompt is, byte for byte, and replaces none', async () => {
    const shell = new ShellSession(open());
    await shell.run('ssh node01\ncd /tmp', () => {});
    const names = [];
    for (const name of ['a.b.yaml', 'a.b.yaml', '.rc', '.rc'])
      names.push(await shell.addFile(name, Uint8Array.of(255, 254)));
    expect(names).toEqual(['a.b.yaml', 'a.b-2.yaml', '.rc', '.rc-2']);
    expect((await shell.listFiles()).sort()).toEqual(names.sort());
    expect([...(await shell.readFile('a.b-2.yaml'))]).toEqual([255, 254]);
  });

  it('replays only the example commands that the cluster has not had', async () => {
    const session = open();
    const shell = new ShellSession(session);
    await shell.run('sleep 1', () => {}, { isExample: true });
    expect(shell.notYetRun(['sleep 1', 'true', 'sleep 1'])).toEqual(['true', 'sleep 1']);
    await session.reset();
    expect(shell.notYetRun(['sleep 1'])).toEqual(['sleep 1']);
  });

  it('reads a shown command as the arguments and input that the control passed', async () => {
    const shell = new ShellSession(open());
    let output = '';
    const write = ({ text }) => (output += text);
    await shell.run(formatCommand(['printf', '%s|', "it's $HOME", '', 'a!=b']), write);
    await shell.run(formatCommand({ args: 'cat', stdin: 'EOF\n$(date)\n' }), write);
    expect(output).toBe("it's $HOME||a!=b|EOF\n$(date)\n");
  });
});
