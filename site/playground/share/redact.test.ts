import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { clusterFromDump, readDump } from '#engine/import/index.ts';
import { openShell } from '#engine/shell/testing.ts';
import { dumpNames, recordingOf } from '../../../tests/conformance/dumps/recordings.ts';
import { contentsOf } from '../../worker/start.ts';
import { redact } from './redact.ts';

const SECRETS = `
kubectl create configmap settings --from-literal=password=SECRET
kubectl annotate node node01 note=SECRET
kubectl patch node node01 -p '{"spec":{"providerID":"cloud://SECRET"}}'
for kind in Deployment StatefulSet DaemonSet; do kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: $kind
metadata: {name: \${kind,,}, annotations: {note: SECRET}}
spec:
  selector: {matchLabels: {app: $kind}}
  template:
    metadata: {labels: {app: $kind, env: prod, command: kept}, annotations: {note: SECRET}}
    spec:
      imagePullSecrets: [{name: SECRET}]
      hostAliases: [{ip: 10.0.0.1, hostnames: [secret.example]}]
      volumes: [{name: data, hostPath: {path: /SECRET}}]
      initContainers: [{name: init, image: busybox, command: [echo, SECRET]}]
      containers:
      - name: web
        image: nginx
        args: [nginx, --token=SECRET]
        env: [{name: TOKEN, value: SECRET}]
        resources: {requests: {cpu: 100m}}
        volumeMounts: [{name: data, mountPath: /SECRET}]
        lifecycle: {preStop: {exec: {command: [echo, SECRET]}}}
        readinessProbe: {httpGet: {port: 80, path: /SECRET, httpHeaders: [{name: Authorization, value: SECRET}]}}
EOF
done
sleep 60
kubectl set env deployment/deployment TOKEN=OTHER-SECRET
sleep 120`;

const shared = (cluster) => {
  const { objects, at } = contentsOf(cluster);
  return JSON.parse(JSON.stringify({ objects: redact(objects), at }));
};
const placements = ({ store }) =>
  store.list('Pod').map(({ metadata, spec, status }) => [metadata.name, spec.nodeName, status.phase]);

function expectSamePlacements(cluster) {
  const { cluster: opened } = clusterFromDump(shared(cluster));
  expect(placements(opened)).toEqual(placements(cluster));
  for (const { sim } of [cluster, opened]) sim.advance(20_000);
  expect(placements(opened)).toEqual(placements(cluster));
}

it('leaves out every secret, and starts no rollout though two revisions differed only in one', async () => {
  const { run, state } = openShell('kubeadm');
  expect(await run(SECRETS)).not.toMatch(/error/i);
  const dump = shared(state.cluster);
  expect(JSON.stringify(dump)).not.toMatch(/SECRET|secret\.example/);
  expect(dump.objects.find(({ metadata }) => metadata.name === 'deployment').spec.template).toMatchObject({
    metadata: { labels: { env: 'prod', command: 'kept' } },
    spec: { containers: [{ image: 'nginx', env: [{ name: 'TOKEN' }], resources: { requests: { cpu: '100m' } } }] },
  });
  expect(state.cluster.store.list('ReplicaSet', 'default')).toHaveLength(2);
  expectSamePlacements(state.cluster);
});

it.each(dumpNames())('keeps the placements of the real dump %s', (name) => {
  expectSamePlacements(clusterFromDump(readDump(readFileSync(recordingOf(name)))).cluster);
});
