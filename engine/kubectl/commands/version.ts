import { KUBERNETES_VERSION } from '../../api/well-known.ts';
import { defineCommand } from '../command.ts';
import { KubectlError, requireServer } from '../errors.ts';
import { dataFormatter } from '../output.ts';

const KUSTOMIZE_VERSION = 'v5.7.1';

export const version = defineCommand({
  name: 'version',
  summary: 'Print the versions of kubectl and of the API server.',
  offline: true,
  flags: {
    client: { type: 'boolean', help: "Print only kubectl's own version." },
    output: { type: 'string', short: 'o', help: 'Print as json or yaml. There is no build, so no details of one.' },
  },
  async run(call) {
    const { host, cluster, flags, args } = call;
    if (args.length > 0) throw new KubectlError(`extra arguments: [${args.join(' ')}]`);
    if (!['', 'json', 'yaml'].includes(flags.output)) throw new KubectlError("--output must be 'yaml' or 'json'");
    const withServer = !flags.client && cluster.api.isUp;
    if (flags.output) {
      const [major, minor] = KUBERNETES_VERSION.slice(1).split('.');
      const clientVersion = { major, minor, gitVersion: KUBERNETES_VERSION };
      const serverVersion = withServer ? clientVersion : undefined;
      host.out((await dataFormatter(call))({ clientVersion, kustomizeVersion: KUSTOMIZE_VERSION, serverVersion }));
    } else {
      host.out(`Client Version: ${KUBERNETES_VERSION}\nKustomize Version: ${KUSTOMIZE_VERSION}\n`);
      if (withServer) host.out(`Server Version: ${KUBERNETES_VERSION}\n`);
    }
    if (!flags.client) requireServer(cluster);
  },
});
