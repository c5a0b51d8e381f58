import { CONTROL_PLANE_ROLE, HOSTNAME_LABEL, KUBERNETES_VERSION } from '../../api/well-known.ts';
import type { Cluster } from '../cluster.ts';

const namespace = 'kube-system';
const nodeSelector = { 'kubernetes.io/os': 'linux' };
const DNS_PORTS = [
  { name: 'dns', port: 53, protocol: 'UDP' },
  { name: 'dns-tcp', port: 53, protocol: 'TCP' },
  { name: 'metrics', port: 9153, protocol: 'TCP' },
];

export function installKubeProxy({ api }: Cluster): void {
  const [name, labels] = ['kube-proxy', { 'k8s-app': 'kube-proxy' }];
  api.create({ kind: 'ServiceAccount', metadata: { name, namespace } });
  api.create({
    kind: 'DaemonSet',
    metadata: { name, namespace, labels },
    spec: {
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: {
          containers: [
            {
              name,
              image: `registry.k8s.io/kube-proxy:${KUBERNETES_VERSION}`,
              command: ['/usr/local/bin/kube-proxy', '--config=/var/lib/kube-proxy/config.conf'],
            },
          ],
          hostNetwork: true,
          nodeSelector,
          priorityClassName: 'system-node-critical',
          serviceAccountName: name,
          tolerations: [{ operator: 'Exists' }],
        },
      },
    },
  });
}

export function installCoreDns({ api }: Cluster): void {
  const [name, labels] = ['coredns', { 'k8s-app': 'kube-dns' }];
  api.create({ kind: 'ServiceAccount', metadata: { name, namespace } });
  api.create({
    kind: 'Deployment',
    metadata: { name, namespace, labels },
    spec: {
      replicas: 2,
      selector: { matchLabels: labels },
      strategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 1 } },
      template: {
        metadata: { labels },
        spec: {
          affinity: {
            podAntiAffinity: {
              preferredDuringSchedulingIgnoredDuringExecution: [
                {
                  weight: 100,
                  podAffinityTerm: {
                    labelSelector: { matchExpressions: [{ key: 'k8s-app', operator: 'In', values: ['kube-dns'] }] },
                    topologyKey: HOSTNAME_LABEL,
                  },
                },
              ],
            },
          },
          containers: [
            {
              name,
              image: 'registry.k8s.io/coredns/coredns:v1.12.1',
              args: ['-conf', '/etc/coredns/Corefile'],
              ports: DNS_PORTS.map(({ port, ...rest }) => ({ ...rest, containerPort: port })),
              resources: { requests: { cpu: '100m', memory: '70Mi' }, limits: { memory: '170Mi' } },
            },
          ],
          dnsPolicy: 'Default',
          nodeSelector,
          priorityClassName: 'system-cluster-critical',
          serviceAccountName: name,
          tolerations: [
            { key: 'CriticalAddonsOnly', operator: 'Exists' },
            { key: CONTROL_PLANE_ROLE, effect: 'NoSchedule' },
          ],
        },
      },
    },
  });
  api.create({
    kind: 'Service',
    metadata: { name: 'kube-dns', namespace, labels },
    spec: { selector: labels, clusterIP: '10.96.0.10', ports: DNS_PORTS },
  });
}
