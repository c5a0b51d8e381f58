import { expect, it } from 'vitest';
import { clusterAfter } from '../testing.ts';

it("lists the control plane and kube-system's cluster services", async () => {
  const k = await clusterAfter(
    '-n kube-system create service clusterip a --tcp=443',
    '-n kube-system create service clusterip b --tcp=53',
    '-n kube-system create service clusterip unlabelled --tcp=80',
    '-n kube-system label service a b kubernetes.io/cluster-service=true',
    '-n kube-system label service b kubernetes.io/name=DNS',
  );
  const services = 'https://controlplane:6443/api/v1/namespaces/kube-system/services';
  expect((await k('cluster-info')).out).toBe(`Kubernetes control plane is running at https://controlplane:6443
a is running at ${services}/https:a:443/proxy
DNS is running at ${services}/b:53/proxy

To further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.
`);
  expect((await k('cluster-info -n default')).out).not.toContain('/proxy');
  expect((await k('cluster-info dump')).err).toContain('is not simulated');
});
