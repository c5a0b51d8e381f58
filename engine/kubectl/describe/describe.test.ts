import { describe, expect, it } from 'vitest';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { clusterAfter } from '../testing.ts';

const POD = `
apiVersion: v1
kind: Pod
metadata:
  name: full
  annotations: {multi: "a\\nb\\n", short: "\\e[31m"}
spec:
  nodeName: node01
  tolerations: [{operator: Exists}, {key: a, value: b}, {effect: NoSchedule, operator: Exists}]
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: z, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {a: b}}}
  containers:
  - name: web
    image: nginx
    resources: {requests: {cpu: 250m, memory: 64Mi}, limits: {memory: 128Mi}}
    livenessProbe: {httpGet: {path: "/h?x=1", port: 80}}
  volumes: [{name: c, configMap: {name: cm}}]
`;

async function withPod() {
  const k = await clusterAfter();
  await k('apply -f -', POD);
  return k;
}

describe('describe', () => {
  it("lines up a pod's fields in blocks, each ended by a heading", async () => {
    const { out } = await (await withPod())('describe pod full');
    expect(out).toContain(`
    Limits:
      memory:  128Mi
    Requests:
      cpu:        250m
      memory:     64Mi
    Liveness:     http-get http://:80/h%3Fx=1 delay=0s timeout=1s period=10s #success=1 #failure=3
    Environment:  <none>
`);
    expect(out).toContain(`
  c:
    Type:                     ConfigMap (a volume populated by a ConfigMap)
    Name:                     cm
    Optional:                 false
QoS Class:                    Burstable
Node-Selectors:               <none>
Tolerations:                  op=Exists
                              :NoSchedule op=Exists
                              a=b
Topology Spread Constraints:  z:ScheduleAnyway when max skew 1 is exceeded for selector a=b
Events:                       <none>
`);
  });

  it('hides the applied copy, and shows an escape code as text', async () => {
    expect((await (await withPod())('describe pod full')).out).toContain(`
Annotations:  multi:
                a
                b
              short: ^[[31m
Status:`);
  });

  it("sorts a node's taints by effect, and adds up its pods", async () => {
    const k = await withPod();
    await k('taint node node01 a:NoSchedule z=1:NoExecute');
    const { out } = await k('describe node node01');
    expect(out).toContain(
      'Taints:             z=1:NoExecute\n                    a:NoSchedule\nUnschedulable:      false\n',
    );
    expect(out).toMatch(/Non-terminated Pods: +\(1 in total\)/);
    expect(out).toMatch(/\n {2}memory +64Mi \(\d+%\) +128Mi \(\d+%\)\n/);
  });

  it('leaves out the events of an earlier pod with the same name', async () => {
    const k = await clusterAfter('run web --image=nginx', 'delete pod web', 'run web --image=nginx');
    expect((await k('describe pod web')).out.match(/Successfully assigned/g)).toHaveLength(1);
  });

  it('tries a name as a prefix, but only after a separate type', async () => {
    const k = await withPod();
    expect((await k('describe pod ful')).out).toMatch(/^Name: +full\n/);
    expect((await k('describe pod/ful')).err).toBe('Error from server (NotFound): pods "ful" not found\n');
  });

  it('never prints a missing value as JavaScript would', async () => {
    const k = await clusterAfter('create deployment web --image=nginx', 'expose deployment web --port=80');
    const { status, out } = await k(`describe -A ${Object.keys(KINDS).join(',')}`);
    expect(status).toBe(0);
    expect(out).toContain('NewReplicaSet:');
    expect(out).not.toMatch(/undefined|NaN|\[object/);
  });
});
