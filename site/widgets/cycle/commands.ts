import type { Command } from '../kit/index.ts';

const MANIFESTS = '/etc/kubernetes/manifests/';
const MANIFEST = 'kube-scheduler.yaml';

/** Long enough for a kubelet to start or stop a container. */
export const WAIT_FOR_KUBELET = 'sleep 5';

export function switchScheduler(isOn: boolean): Command[] {
  const [from, to] = isOn ? ['/tmp/', MANIFESTS] : [MANIFESTS, '/tmp/'];
  return [`ssh controlplane mv ${from}${MANIFEST} ${to}`, WAIT_FOR_KUBELET];
}

export function createPod(name: string, cpus: number): Command {
  const stdin = `apiVersion: v1
kind: Pod
metadata: { name: ${name} }
spec:
  containers:
    - { name: web, image: nginx, resources: { requests: { cpu: ${cpus} } } }
`;
  return { args: 'kubectl create -f -', stdin };
}

/** The names are quoted because YAML would read a pod named `123` as a number. */
export function bindPod(pod: string, node: string): Command {
  const stdin = `apiVersion: v1
kind: Binding
metadata: { name: "${pod}" }
target: { kind: Node, name: "${node}" }
`;
  return { args: 'kubectl create -f -', stdin };
}
