// What a learner can do to a cluster. An action is data, so a failing case prints as its own reproduction.
import fc from 'fast-check';
import { SECOND } from '#engine/api/time.ts';
import type { Cluster } from '#engine/cluster/cluster.ts';
import { createCluster, type Preset } from '#engine/cluster/presets.ts';
import { testKubectl } from '#engine/kubectl/testing.ts';
import { MANIFEST_FOLDER } from '#engine/kubelet/index.ts';
import { app, effect, manifest, nodeManifest, nodeName, replicas, TAINT_KEY, zone } from './manifests.ts';

const PROGRAMS = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];

export type Action =
  /** `$POD` stands for the name of the pod at index `pod`, counting round. */
  | { kubectl: string; stdin?: string; pod?: number }
  | { sleep: number }
  | { network: string; up: boolean }
  | { kubelet: string; up: boolean }
  | { program: string; up: boolean };

/** A template literal whose holes are drawn at random. */
function kubectl(parts: TemplateStringsArray, ...holes: fc.Arbitrary<unknown>[]): fc.Arbitrary<Action> {
  return fc.tuple(fc.tuple(...holes), fc.nat(20)).map(([values, pod]) => {
    const line = String.raw(parts, ...values);
    return line.includes('$POD') ? { kubectl: line, pod } : { kubectl: line };
  });
}

const apply = (object: object): Action => ({ kubectl: 'apply -f -', stdin: JSON.stringify(object) });
const pick = fc.constantFrom;
const rolledOut = pick('deploy', 'ds', 'sts');

const workloadCommand = fc.oneof(
  kubectl`scale ${pick('deploy', 'rs', 'sts')} --all --replicas=${replicas}`,
  kubectl`set image ${rolledOut} --all app=nginx:${pick(1, 2, 3)}`,
  kubectl`rollout ${pick('undo', 'restart')} ${rolledOut}`,
  kubectl`rollout ${pick('pause', 'resume')} deploy`,
  kubectl`delete ${pick('deploy', 'rs', 'ds', 'sts', 'job', 'pdb')} --all --wait=false --cascade=${pick('background', 'foreground', 'orphan')}`,
  kubectl`delete pod $POD ${pick('--wait=false', '--force --wait=false')}`,
  kubectl`label pod $POD --overwrite ${pick('app-', 'app=a', 'app=b')}`,
  kubectl`expose pod $POD --name=${app} --port=80`,
  kubectl`${pick('get all,pdb,nodes -o wide', 'get events', 'describe nodes', 'describe pod $POD', 'why $POD')}`,
);

const nodeCommand = fc.oneof(
  kubectl`taint node ${nodeName} --overwrite ${pick(TAINT_KEY)}=${pick('x', 'y')}:${effect}`,
  kubectl`taint node ${nodeName} ${pick(`${TAINT_KEY}-`, 'node.kubernetes.io/out-of-service=x:NoExecute')}`,
  kubectl`label node ${nodeName} --overwrite ${fc.oneof(
    zone.map((name) => `zone=${name}`),
    pick('zone-'),
  )}`,
  kubectl`${pick('cordon', 'uncordon')} ${nodeName}`,
  kubectl`drain ${nodeName} --ignore-daemonsets --force --timeout=20s`,
  kubectl`delete node ${nodeName}`,
  nodeName.map((name) => apply(nodeManifest(name))),
);

const usage = pick(
  'cpu=3',
  'cpu=100m~5/7s',
  'memory=1Gi',
  'memory=3650Mi',
  'memory=7700Mi',
  'memory=20Gi',
  'memory=3Gi+9Mi/s',
  'memory=100Mi+300Mi/s',
  'memory=lots',
);

const usageCommand = fc.oneof(
  { arbitrary: kubectl`annotate pod ${pick('$POD', '--all')} --overwrite schedlab.dev/usage=${usage}`, weight: 3 },
  kubectl`annotate node ${nodeName} --overwrite schedlab.dev/report-interval=${pick('45s', '5m', 'never')}`,
  kubectl`top ${pick('node', 'pod -A --containers')}`,
);

const fault = fc.oneof(
  fc.record({ network: nodeName, up: fc.boolean() }),
  fc.record({ kubelet: nodeName, up: fc.boolean() }),
);

export const duration = pick(0.3, 1, 4, 25, 70, 400).map((seconds) => seconds * SECOND);
const sleep = fc.record({ sleep: duration });

/** An outage is short, or most cases would be a list of refused commands. */
function episodes(mayPin: boolean): fc.Arbitrary<Action[]> {
  const single = fc.oneof(
    { arbitrary: manifest(mayPin).map(apply), weight: 5 },
    { arbitrary: workloadCommand, weight: 5 },
    { arbitrary: nodeCommand, weight: 3 },
    { arbitrary: usageCommand, weight: 3 },
    { arbitrary: fault, weight: 2 },
    { arbitrary: sleep, weight: 5 },
  );
  const outage = fc
    .tuple(pick(...PROGRAMS), duration, fc.array(single, { maxLength: 4 }))
    .map(([program, sleep, during]) => [{ program, up: false }, { sleep }, ...during, { program, up: true }]);
  return fc.oneof({ arbitrary: single.map((action) => [action]), weight: 14 }, outage);
}

export function actions({ mayPin = true } = {}): fc.Arbitrary<Action[]> {
  // Workloads come first, so that the commands have something to act on.
  const opening = fc.array(manifest(mayPin).map(apply), { maxLength: 10, size: 'max' });
  const rest = fc.array(episodes(mayPin), { maxLength: 45, size: 'max' });
  return fc.tuple(opening, rest).map(([first, list]) => [...first, ...list.flat()]);
}

/** As a learner would on kubeadm, by moving the manifest. Elsewhere the control plane is outside the cluster. */
function setProgram({ sim, machines }: Cluster, program: string, up: boolean): void {
  if (machines.runtime === 'instant') {
    const args = program === 'kube-apiserver' ? ['--disable-admission-plugins=ServiceAccount'] : [];
    if (!up) sim.processes.stop(program);
    else if (!sim.processes.find(program)) sim.processes.start(program, { program, args });
    return;
  }
  const [home, away] = [`${MANIFEST_FOLDER}/${program}.yaml`, `/tmp/${program}.yaml`];
  const [from, to] = up ? [away, home] : [home, away];
  const text = machines.get('controlplane')?.files[from];
  if (text === undefined) return;
  machines.removeFile('controlplane', from);
  machines.writeFile('controlplane', to, text);
  sim.advance(5 * SECOND);
}

/** Returns all that the actions printed. */
export async function perform(cluster: Cluster, list: readonly Action[]): Promise<string> {
  const { sim, store, machines } = cluster;
  let output = '';
  for (const action of list) {
    if ('kubectl' in action) {
      const pods = store.list('Pod', 'default');
      const line = action.kubectl.replace('$POD', pods[(action.pod ?? 0) % pods.length]?.metadata.name ?? 'none');
      const { status, out, err } = await testKubectl(cluster)(line, action.stdin);
      output += `$ kubectl ${line}\n${out}${err}exit ${status}\n`;
    } else if ('sleep' in action) sim.advance(action.sleep);
    else if ('network' in action) machines.setConnected(action.network, action.up);
    else if ('program' in action) setProgram(cluster, action.program, action.up);
    else if (action.up) machines.startKubelet(action.kubelet);
    else machines.stopKubelet(action.kubelet);
    sim.settle();
  }
  return output;
}

/** A preset with a third worker, zones and two priority classes. */
export async function openCluster(preset: Preset, seed = 1): Promise<Cluster> {
  const cluster = createCluster(preset, seed);
  await perform(cluster, [
    apply(nodeManifest('node03')),
    { kubectl: 'label node node01 node02 zone=east' },
    { kubectl: 'create priorityclass low --value=10' },
    { kubectl: 'create priorityclass high --value=1000' },
    { sleep: 10 * SECOND },
  ]);
  return cluster;
}
