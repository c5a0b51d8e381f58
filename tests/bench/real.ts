import { get } from 'node:https';
import { text } from 'node:stream/consumers';
import { freePort, startControlPlane, until } from '../conformance/real/control-plane.ts';
import { objectsOf, type Workload } from './workload.ts';

const BOUND = /^scheduler_schedule_attempts_total\{.*result="scheduled"\} (\S+)$/m;

/** Listing the pods instead would slow down what is being timed. */
function metricsAt(port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port, path: '/metrics', rejectUnauthorized: false };
    get(options, (response) => resolve(text(response))).on('error', reject);
  });
}

/** Seconds from the first write until the real scheduler has bound the last pod. */
export async function timeRealControlPlane(workload: Workload): Promise<number> {
  const port = await freePort();
  const { request, stop } = await startControlPlane({
    controllers: false,
    // No controller runs to lift the taint that this plugin gives a new node.
    withoutAdmission: ['TaintNodesByCondition'],
    schedulerFlags: [
      '--kube-api-qps=10000',
      '--kube-api-burst=10000',
      `--secure-port=${port}`,
      '--authorization-always-allow-paths=/metrics',
    ],
  });
  try {
    await until('the scheduler', async () => (await metricsAt(port)).includes('scheduler_pending_pods'));
    const { nodes, pods } = objectsOf(workload);
    const start = performance.now();
    await Promise.all(nodes.map((node) => request('POST', '/api/v1/nodes', node)));
    await Promise.all(pods.map((pod) => request('POST', '/api/v1/namespaces/default/pods', pod)));
    await until('every pod to be bound', async () => Number(BOUND.exec(await metricsAt(port))?.[1]) >= pods.length);
    return (performance.now() - start) / 1000;
  } finally {
    stop();
  }
}
