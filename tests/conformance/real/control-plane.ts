import { type ChildProcess, spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request as httpsRequest } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireBinaries } from './binaries.ts';

const LOOPBACK = '127.0.0.1';

export interface ControlPlaneOptions {
  readonly controllers?: boolean;
  readonly scheduler?: boolean;
  readonly schedulerFlags?: readonly string[];
  /** A KubeSchedulerConfiguration, without its `clientConnection`. */
  readonly schedulerConfig?: object;
  /** Admission plugins to switch off, besides ServiceAccount. */
  readonly withoutAdmission?: readonly string[];
}

/** Resolves to the parsed reply, and rejects on any status but success. */
export type Request = <Reply = unknown>(
  method: string,
  path: string,
  body?: unknown,
  contentType?: string,
) => Promise<Reply>;

export interface ControlPlane {
  readonly request: Request;
  /** Where the real programs are. */
  readonly bin: string;
  /** A scratch folder that holds the programs' logs, and goes when the control plane stops. */
  readonly dir: string;
  readonly kubeconfig: string;
  onSchedulerLog(listener: (line: string) => void): void;
  stop(): void;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Polls until `check` resolves to something true. A rejection counts as "not yet". */
export async function until(what: string, check: () => Promise<unknown>, interval = 200): Promise<void> {
  for (const end = Date.now() + 180_000; !(await check().catch(() => false)); await sleep(interval)) {
    if (Date.now() > end) throw new Error(`timed out waiting for ${what}`);
  }
}

function connect(port: number, token: string, agent: Agent): Request {
  return (method, path, body, contentType = 'application/json') =>
    new Promise((resolve, reject) => {
      const payload = body === undefined ? '' : JSON.stringify(body);
      const headers = {
        authorization: `Bearer ${token}`,
        'content-type': contentType,
        'content-length': Buffer.byteLength(payload),
      };
      const call = httpsRequest({ host: LOOPBACK, port, method, path, headers, agent }, (response) => {
        text(response).then((reply) => {
          if ((response.statusCode ?? 500) >= 300) reject(new Error(`${method} ${path}: ${reply}`));
          else resolve(response.headers['content-type']?.includes('json') ? JSON.parse(reply) : reply);
        }, reject);
      });
      call.on('error', reject).end(payload);
    });
}

const running = new Set<() => void>();
process.on('exit', () => {
  for (const stop of running) stop();
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** Starts a throwaway real control plane on the loopback address. It has no kubelets. */
export async function startControlPlane(options: ControlPlaneOptions = {}): Promise<ControlPlane> {
  const { controllers = true, scheduler = true, schedulerFlags = [], schedulerConfig, withoutAdmission = [] } = options;
  const bin = requireBinaries();
  const dir = mkdtempSync(join(tmpdir(), 'schedlab-real-'));
  // The server's certificate is its own, made a moment ago.
  const agent = new Agent({ keepAlive: true, maxSockets: 32, rejectUnauthorized: false });
  const children: ChildProcess[] = [];
  const stop = (): void => {
    running.delete(stop);
    agent.destroy();
    for (const child of children) child.kill('SIGKILL');
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  };
  running.add(stop);
  const write = (name: string, content: string | Buffer): string => {
    writeFileSync(join(dir, name), content);
    return join(dir, name);
  };
  const start = (program: string, flags: Record<string, unknown>, more: readonly string[] = []): ChildProcess => {
    const args = [...Object.entries(flags).map(([name, value]) => `--${name}=${value}`), ...more];
    const log = program === 'kube-scheduler' ? 'pipe' : openSync(join(dir, `${program}.log`), 'a');
    const child = spawn(join(bin, program), args, { stdio: ['ignore', 'ignore', log] });
    children.push(child);
    return child;
  };

  const [etcd, peer] = [`http://${LOOPBACK}:${await freePort()}`, `http://${LOOPBACK}:${await freePort()}`];
  start('etcd', {
    'data-dir': join(dir, 'etcd'),
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': peer,
    'initial-advertise-peer-urls': peer,
    'initial-cluster': `default=${peer}`,
    'unsafe-no-fsync': true,
  });

  const [port, token] = [await freePort(), randomUUID()];
  const key = write(
    'key.pem',
    generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'sec1', format: 'pem' }),
  );
  start('kube-apiserver', {
    'etcd-servers': etcd,
    'bind-address': LOOPBACK,
    'advertise-address': LOOPBACK,
    'secure-port': port,
    'cert-dir': join(dir, 'certs'),
    'endpoint-reconciler-type': 'none',
    'service-cluster-ip-range': '10.96.0.0/16',
    'allow-privileged': true,
    // With no node address to use, `kubectl logs` fails at once and never dials a node's name.
    'kubelet-preferred-address-types': 'InternalIP',
    'token-auth-file': write('tokens.csv', `${token},admin,admin,system:masters\n`),
    'authorization-mode': 'RBAC',
    'service-account-key-file': key,
    'service-account-signing-key-file': key,
    'service-account-issuer': `https://${LOOPBACK}`,
    'disable-admission-plugins': ['ServiceAccount', ...withoutAdmission].join(),
  });
  const request = connect(port, token, agent);
  await until('the API server', () =>
    request('GET', '/readyz').then(() => request('GET', '/api/v1/namespaces/default')),
  );

  const kubeconfig = write(
    'kubeconfig',
    JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'kubernetes-admin@kubernetes',
      clusters: [
        { name: 'kubernetes', cluster: { server: `https://${LOOPBACK}:${port}`, 'insecure-skip-tls-verify': true } },
      ],
      users: [{ name: 'kubernetes-admin', user: { token } }],
      contexts: [{ name: 'kubernetes-admin@kubernetes', context: { cluster: 'kubernetes', user: 'kubernetes-admin' } }],
    }),
  );
  const client = { kubeconfig, 'leader-elect': false, 'bind-address': LOOPBACK, 'secure-port': 0 };
  // A configuration file overrides the flags for the connection.
  const clientConnection = { kubeconfig, qps: 5000, burst: 5000 };
  const config = schedulerConfig && {
    config: write('scheduler.json', JSON.stringify({ ...schedulerConfig, clientConnection })),
  };
  const log = scheduler ? start('kube-scheduler', { ...client, ...config }, schedulerFlags).stderr : undefined;
  const lines = log && createInterface(log);
  if (controllers) {
    start('kube-controller-manager', client);
    await until('the controllers', () => request('GET', '/api/v1/namespaces/default/serviceaccounts/default'));
  }
  return { request, bin, dir, kubeconfig, stop, onSchedulerLog: (listener) => lines?.on('line', listener) };
}
