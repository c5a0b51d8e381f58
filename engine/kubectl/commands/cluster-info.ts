import type { Service } from '../../api/types/index.ts';
import { defineCommand } from '../command.ts';
import { requireServer, SERVER_ADDRESS } from '../errors.ts';

const SERVER = `https://${SERVER_ADDRESS}`;

function proxyAddress({ metadata, spec }: Service): string {
  const [port] = spec.ports ?? [];
  const portName = port?.name ?? '';
  const isHttps = portName === 'https' || port?.port === 443;
  const name = isHttps ? `https:${metadata.name}:${portName}` : [metadata.name, portName].filter(Boolean).join(':');
  return `${SERVER}/api/v1/namespaces/${metadata.namespace}/services/${name}/proxy`;
}

export const clusterInfo = defineCommand({
  name: 'cluster-info',
  summary: 'Print the addresses of the control plane and of services labelled kubernetes.io/cluster-service=true.',
  offline: true,
  flags: {},
  // Real kubectl has `dump`, so the word after the verb is checked against its catalog.
  subcommands: [],
  async run({ host, cluster, namespace, explicitNamespace }) {
    if (cluster.api.isUp) {
      host.out(`Kubernetes control plane is running at ${SERVER}\n`);
      for (const service of cluster.store.list('Service', explicitNamespace ? namespace : 'kube-system')) {
        const { name, labels = {} } = service.metadata;
        if (labels['kubernetes.io/cluster-service'] !== 'true') continue;
        host.out(`${labels['kubernetes.io/name'] || name} is running at ${proxyAddress(service)}\n`);
      }
    }
    host.out("\nTo further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.\n");
    requireServer(cluster);
  },
});
