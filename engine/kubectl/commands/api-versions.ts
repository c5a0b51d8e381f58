import { compareStrings } from '../../api/objects.ts';
import { defineCommand } from '../command.ts';
import { usageError } from '../errors.ts';
import { servedTypes } from '../served-types.ts';

export const apiVersions = defineCommand({
  name: 'api-versions',
  summary: 'List the API groups and versions that a real cluster serves.',
  async run(call) {
    if (call.args.length > 0) throw usageError(call, `unexpected arguments: [${call.args.join(' ')}]`);
    const versions = new Set((await servedTypes()).map(({ apiVersion }) => apiVersion));
    call.host.out(`${[...versions].sort(compareStrings).join('\n')}\n`);
  },
});
