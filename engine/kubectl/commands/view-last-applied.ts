import { toYaml } from '../../api/manifest/write.ts';
import { defineCommand } from '../command.ts';
import { ALL_FLAG, FILE_FLAGS, SELECTOR_FLAG } from '../common-flags.ts';
import { KubectlError, usageError } from '../errors.ts';
import { lastAppliedOf } from '../last-applied.ts';
import { toJson } from '../printers/json.ts';
import { selectObjects } from '../resources.ts';

export const viewLastApplied = defineCommand({
  name: 'view-last-applied',
  summary: 'Print the manifest that was last applied to an object.',
  usage: '(TYPE [NAME | -l LABEL] | TYPE/NAME | -f FILENAME)',
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    ...ALL_FLAG,
    output: { type: 'string', short: 'o', default: 'yaml', help: 'Print as yaml or json.' },
  },
  async run(call) {
    const { output } = call.flags;
    if (output !== 'yaml' && output !== 'json') {
      throw usageError(call, `Unexpected -o output mode: ${output}, the flag 'output' must be one of yaml|json`);
    }
    for (const { metadata } of (await selectObjects(call, { typeMeansAll: true })).objects) {
      const manifest = lastAppliedOf({ metadata });
      if (!manifest)
        throw new KubectlError(`no last-applied-configuration annotation found on resource: ${metadata.name}`);
      call.host.out(output === 'yaml' ? toYaml(manifest) : `${toJson(manifest, 2)}\n\n`);
    }
  },
});
