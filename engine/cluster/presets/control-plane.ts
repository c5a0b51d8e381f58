// The static pods that kubeadm writes on a control plane node, cut down to the flags that a learner meets.
import { toYaml } from '../../api/manifest/write.ts';
import type { ResourceList } from '../../api/types/index.ts';
import { KUBERNETES_VERSION } from '../../api/well-known.ts';
import { MANIFEST_FOLDER } from '../../kubelet/index.ts';

const PKI = '/etc/kubernetes/pki';

interface Component {
  readonly name: string;
  readonly tag?: string;
  readonly flags: readonly string[];
  readonly requests: ResourceList;
  /** Host paths, by volume name. */
  readonly mounts: Readonly<Record<string, string>>;
}

function components(node: string, address: string): Component[] {
  const asClient = (kubeconfig: string): string[] => [
    `--authentication-kubeconfig=${kubeconfig}`,
    `--authorization-kubeconfig=${kubeconfig}`,
    '--bind-address=127.0.0.1',
    `--kubeconfig=${kubeconfig}`,
    '--leader-elect=true',
  ];
  const [managerConfig, schedulerConfig] = [
    '/etc/kubernetes/controller-manager.conf',
    '/etc/kubernetes/scheduler.conf',
  ];
  return [
    {
      name: 'etcd',
      tag: '3.6.5-0',
      flags: [
        `--advertise-client-urls=https://${address}:2379`,
        `--cert-file=${PKI}/etcd/server.crt`,
        '--data-dir=/var/lib/etcd',
        `--key-file=${PKI}/etcd/server.key`,
        `--listen-client-urls=https://127.0.0.1:2379,https://${address}:2379`,
        `--name=${node}`,
        `--trusted-ca-file=${PKI}/etcd/ca.crt`,
      ],
      requests: { cpu: '100m', memory: '100Mi' },
      mounts: { 'etcd-data': '/var/lib/etcd', 'etcd-certs': `${PKI}/etcd` },
    },
    {
      name: 'kube-apiserver',
      flags: [
        `--advertise-address=${address}`,
        '--allow-privileged=true',
        '--authorization-mode=Node,RBAC',
        `--client-ca-file=${PKI}/ca.crt`,
        '--enable-admission-plugins=NodeRestriction',
        '--etcd-servers=https://127.0.0.1:2379',
        '--secure-port=6443',
        '--service-cluster-ip-range=10.96.0.0/16',
        `--tls-cert-file=${PKI}/apiserver.crt`,
        `--tls-private-key-file=${PKI}/apiserver.key`,
      ],
      requests: { cpu: '250m' },
      mounts: { 'k8s-certs': PKI },
    },
    {
      name: 'kube-controller-manager',
      flags: [...asClient(managerConfig), `--root-ca-file=${PKI}/ca.crt`, '--use-service-account-credentials=true'],
      requests: { cpu: '200m' },
      mounts: { 'k8s-certs': PKI, kubeconfig: managerConfig },
    },
    {
      name: 'kube-scheduler',
      flags: asClient(schedulerConfig),
      requests: { cpu: '100m' },
      mounts: { kubeconfig: schedulerConfig },
    },
  ];
}

function manifest({ name, tag = KUBERNETES_VERSION, flags, requests, mounts }: Component): string {
  const volumes = Object.entries(mounts);
  const container = {
    name,
    image: `registry.k8s.io/${name}:${tag}`,
    imagePullPolicy: 'IfNotPresent',
    command: [name, ...flags],
    resources: { requests },
    volumeMounts: volumes.map(([name, mountPath]) => ({ name, mountPath })),
  };
  return toYaml({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name, namespace: 'kube-system', labels: { component: name, tier: 'control-plane' } },
    spec: {
      containers: [container],
      hostNetwork: true,
      priority: 2_000_001_000,
      priorityClassName: 'system-node-critical',
      volumes: volumes.map(([name, path]) => ({ name, hostPath: { path } })),
    },
  });
}

/** By absolute path. */
export function controlPlaneManifests(node: string, address: string): [path: string, text: string][] {
  return components(node, address).map((component) => [
    `${MANIFEST_FOLDER}/${component.name}.yaml`,
    manifest(component),
  ]);
}
