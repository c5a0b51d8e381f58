import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isConditionTrue } from '#engine/api/conditions.ts';
import type { Node, Taint } from '#engine/api/types/index.ts';
import { CONTROL_PLANE_ROLE, HOSTNAME_LABEL, NOT_READY_TAINT, ZONE_LABEL } from '#engine/api/well-known.ts';
import { type ControlPlane, startControlPlane, until } from './control-plane.ts';
import { startStandInKubelets } from './stand-in-kubelet.ts';

export interface RealRun {
  readonly cluster: 'bare' | 'empty';
  readonly script: string;
  /** The working folder: texts by relative path. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface RealResult {
  /** Standard output and standard error, in the order they were written. */
  readonly output: string;
  readonly status: number;
}

const BARE_NODES: readonly { name: string; labels: Record<string, string>; taints?: Taint[] }[] = [
  {
    name: 'controlplane',
    labels: { [CONTROL_PLANE_ROLE]: '' },
    taints: [{ key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' }],
  },
  { name: 'node01', labels: { [ZONE_LABEL]: 'a' } },
  { name: 'node02', labels: { [ZONE_LABEL]: 'b' } },
];

/** The ways to silence a node. Each is a folder with a file for every node that it has silenced. */
const FAULTS = ['stopped', 'disconnected'] as const;

/** Commands that come first on the script's PATH. They reach no machine: they only leave a mark for the stand-in. */
const SHIMS = {
  k: 'exec kubectl "$@"',
  ssh: `case "\${*:2}" in
  *'systemctl stop kubelet') : > "$FAULTS_DIR/stopped/$1" ;;
  *'systemctl start kubelet' | *'systemctl restart kubelet') rm -f "$FAULTS_DIR/stopped/$1" ;;
  *) echo "ssh $*: needs a real node" >&2; exit 1 ;;
esac`,
  docker: `case "$1 $2 $3" in
  'network disconnect kind') : > "$FAULTS_DIR/disconnected/$4" ;;
  'network connect kind') rm -f "$FAULTS_DIR/disconnected/$4" ;;
  *) echo "docker $*: needs a real node" >&2; exit 1 ;;
esac`,
};

export async function createBareNodes({ request }: ControlPlane): Promise<void> {
  const capacity = { cpu: '4', memory: '8Gi', pods: '110' };
  const platform = { 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64' };
  const oldEnough = sleep(8000);
  for (const { name, labels, taints } of BARE_NODES) {
    await request('POST', '/api/v1/nodes', {
      metadata: { name, labels: { [HOSTNAME_LABEL]: name, ...platform, ...labels } },
      spec: { taints },
      status: { capacity, allocatable: capacity },
    });
  }
  const isUp = (node: Node): boolean =>
    isConditionTrue(node, 'Ready') && !node.spec.taints?.some(({ key }) => key === NOT_READY_TAINT);
  await until(
    'the nodes',
    async () => (await request<{ items: Node[] }>('GET', '/api/v1/nodes')).items.every(isUp),
    500,
  );
  await oldEnough;
}

export async function runBash(
  { bin, dir, kubeconfig }: ControlPlane,
  { script, files = {} }: Omit<RealRun, 'cluster'>,
): Promise<RealResult> {
  const write = (path: string, text: string, mode?: number): void => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text, { mode });
  };
  for (const folder of ['home', ...FAULTS]) mkdirSync(join(dir, folder), { recursive: true });
  for (const [name, body] of Object.entries(SHIMS)) write(`shims/${name}`, `#!/usr/bin/env bash\n${body}\n`, 0o755);
  for (const [path, text] of Object.entries(files)) write(`home/${path}`, text);
  write('script.sh', script);

  const [home, log] = [join(dir, 'home'), join(dir, 'output')];
  const output = openSync(log, 'a');
  const PATH = [join(dir, 'shims'), bin, '/usr/bin', '/bin'].join(':');
  const bash = spawn('bash', [join(dir, 'script.sh')], {
    cwd: home,
    env: { PATH, HOME: home, KUBECONFIG: kubeconfig, FAULTS_DIR: dir, LC_ALL: 'C', TZ: 'UTC' },
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  const kill = (): boolean => bash.kill();
  process.once('exit', kill);
  const [status] = (await once(bash, 'exit')) as [number | null];
  process.off('exit', kill);
  return { output: readFileSync(log, 'utf8'), status: status ?? 1 };
}

/** Starts stand-ins that a script can silence, and returns a function that stops them. */
export function startKubelets(plane: ControlPlane): () => void {
  return startStandInKubelets(plane, (node) => FAULTS.some((fault) => existsSync(join(plane.dir, fault, node))));
}

/** Removes a script's files and lifts its faults, so that another can run. */
export function forgetScript({ dir }: ControlPlane): void {
  for (const name of ['home', 'output', ...FAULTS]) rmSync(join(dir, name), { recursive: true, force: true });
}

/** Runs a bash script, in real time, on a real control plane of its own. Several can run at once. */
export async function runOnRealCluster(run: RealRun): Promise<RealResult> {
  const plane = await startControlPlane();
  const stopKubelets = startKubelets(plane);
  try {
    if (run.cluster === 'bare') await createBareNodes(plane);
    return await runBash(plane, run);
  } finally {
    stopKubelets();
    plane.stop();
  }
}
