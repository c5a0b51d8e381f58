import { KUBERNETES_VERSION } from '../../api/well-known.ts';
import { defineCommand } from '../command.ts';
import { requireServer } from '../errors.ts';

export const version = defineCommand({
  name: 'version',
  summary: 'Print the versions of kubectl and of the API server.',
  offline: true,
  flags: { client: { type: 'boolean', help: "Print only kubectl's own version." } },
  run({ host, cluster, flags }) {
    host.out(`Client Version: ${KUBERNETES_VERSION}\nKustomize Version: v5.7.1\n`);
    if (flags.client) return;
    requireServer(cluster);
    host.out(`Server Version: ${KUBERNETES_VERSION}\n`);
  },
});
