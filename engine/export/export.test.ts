import { describe, expect, it } from 'vitest';
import { readDocuments } from '../api/manifest/read.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import { openShell } from '../shell/testing.ts';
import { exportToKind } from './index.ts';

const SETUP = `
kubectl label node node01 gpu=true node-role.kubernetes.io/worker=
kubectl taint node node02 team=blue:PreferNoSchedule
kubectl taint node controlplane node-role.kubernetes.io/control-plane- audit:NoSchedule
kubectl create namespace shop
kubectl create priorityclass high --value=1000
kubectl create deployment web -n shop --image=nginx --replicas=2
kubectl expose deployment web -n shop --port=80 --type=NodePort
kubectl create pdb web -n shop --selector=app=web --min-available=1
kubectl create quota pods -n shop --hard=pods=10
kubectl create job batch --image=busybox -- sleep 3600
kubectl run pinned --image=nginx --overrides='{"spec":{"priorityClassName":"high","nodeSelector":{"kubernetes.io/hostname":"node01"}}}'
kubectl run waiting --image=nginx --overrides='{"spec":{"schedulerName":"other"}}'
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      serviceAccountName: db
      containers: [{name: db, image: redis, envFrom: [{configMapRef: {name: missing}}]}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node02]}]
            - matchFields: [{key: metadata.name, operator: In, values: [node01]}]
EOF
sleep 10
kubectl cordon node02`;

async function exported(preset, script, options?) {
  const { run, state } = openShell(preset);
  expect(await run(script)).not.toMatch(/error/i);
  const objects = Object.keys(KINDS).flatMap((kind) => state.cluster.store.list(kind));
  const result = exportToKind(objects, options);
  const [config] = readDocuments(result.files['kind.yaml']);
  const manifests = readDocuments(result.files['manifests.yaml']);
  return { ...result, config, manifests, lines: result.commands.map((command) => command.slice(3).join(' ')) };
}

const { config, manifests, lines, files, gaps } = await exported('kubeadm', SETUP);

describe('an export to kind', () => {
  it('gives the kubelet the labels that it may set, and a worker its taints', () => {
    expect(config).toMatchObject({ kind: 'Cluster', apiVersion: 'kind.x-k8s.io/v1alpha4' });
    expect(config.nodes.map(({ role, labels }) => [role, labels])).toEqual([
      ['control-plane', undefined],
      ['worker', { gpu: 'true', 'topology.kubernetes.io/zone': 'a' }],
      ['worker', { 'topology.kubernetes.io/zone': 'b' }],
    ]);
    const taints = [{ key: 'team', value: 'blue', effect: 'PreferNoSchedule' }];
    expect(config.nodes[2].kubeadmConfigPatches.flatMap(readDocuments)).toEqual([
      { kind: 'JoinConfiguration', nodeRegistration: { taints } },
    ]);
  });

  it('leaves the rest of the nodes to commands', () => {
    expect(lines.slice(2)).toEqual([
      'taint node schedlab-control-plane --overwrite -- audit:NoSchedule node-role.kubernetes.io/control-plane:NoSchedule-',
      'label node schedlab-worker --overwrite -- node-role.kubernetes.io/worker=',
      'cordon schedlab-worker2',
      'apply -f manifests.yaml',
    ]);
  });

  it('holds owners and not what they own, nor what kind brings, in an order that applies', () => {
    expect(manifests.map(({ kind, metadata }) => `${kind}/${metadata.name}`)).toEqual([
      'Namespace/shop',
      'ServiceAccount/db',
      'PriorityClass/high',
      'Pod/pinned',
      'ResourceQuota/pods',
      'Service/web',
      'PodDisruptionBudget/web',
      'StatefulSet/db',
      'Deployment/web',
      'Job/batch',
      'Pod/waiting',
    ]);
  });

  it('has no field of the server’s, and none of our node names', () => {
    const text = files['manifests.yaml'];
    expect(text).not.toMatch(/status:|uid|resourceVersion|clusterIP|nodePort|priority:|kube-api-access|last-applied/);
    expect(text).not.toMatch(/node0\d/);
    expect(manifests.find(({ metadata }) => metadata.name === 'pinned').spec).toMatchObject({
      nodeName: 'schedlab-worker',
      nodeSelector: { 'kubernetes.io/hostname': 'schedlab-worker' },
    });
  });

  it('says what the kind cluster will lack', async () => {
    expect(gaps).toMatchObject({ schedulers: ['other'], dependents: ['db'], downNodes: [], staticPods: [] });
    const script = 'kubectl run agent -n kube-system --image=nginx; ssh node01 systemctl stop kubelet; sleep 60';
    const imported = await exported('bare', script, { isImported: true });
    expect(imported.gaps).toMatchObject({ downNodes: ['node01'], systemObjects: ['agent'] });
    expect(imported.files['kind.yaml']).not.toContain('unreachable');
    expect(imported.manifests).toEqual([]);
  });

  it('adds the control plane that kind needs, and taints it if it is alone', async () => {
    const { config, lines } = await exported('empty', 'true');
    expect(config.nodes.map(({ role }) => role)).toEqual(['control-plane']);
    expect(lines.at(-1)).toMatch(/^taint .* node-role.kubernetes.io\/control-plane:NoSchedule$/);
  });
});
