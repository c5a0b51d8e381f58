import { BOUND, sendBinding } from '../../binding.ts';
import { defineCommand } from '../../command.ts';
import { SELECTOR_FLAG } from '../../common-flags.ts';
import { KubectlError, withSource } from '../../errors.ts';
import { withSavedConfig } from '../../last-applied.ts';
import { DRY_RUN_SUFFIX, dataFormatter, dryRunOf, resultPrinter } from '../../output.ts';
import type { Manifest } from '../../recognise.ts';
import {
  asWritten,
  createManifest,
  forEachManifest,
  requestOptions,
  SAVE_CONFIG_FLAG,
  SUBMIT_FLAGS,
  type SubmitCall,
  storedKind,
  submittedManifests,
} from '../../submit.ts';
import { configMap } from './configmap.ts';
import { defineGenerator } from './generator.ts';
import { podDisruptionBudget, priorityClass, quota } from './policy.ts';
import { service } from './service.ts';
import { deployment, job } from './workloads.ts';

const namespace = defineGenerator({
  name: 'namespace',
  aliases: ['ns'],
  summary: 'Create a namespace.',
  generate: (_, name) => ({ kind: 'Namespace', metadata: { name } }),
});

const serviceAccount = defineGenerator({
  name: 'serviceaccount',
  aliases: ['sa'],
  summary: 'Create a ServiceAccount.',
  failureNoun: 'serviceaccount',
  generate: (_, name) => ({ kind: 'ServiceAccount', metadata: { name } }),
});

async function createBinding(call: SubmitCall, manifest: Manifest): Promise<void> {
  const [dryRun, { output }] = [dryRunOf(call), call.flags];
  if (dryRun !== 'client') sendBinding(call, manifest);
  const name = dryRun === 'client' ? `binding/${manifest.raw.metadata?.name}` : 'status/<unknown>';
  if (!output) call.host.out(`${name} created${DRY_RUN_SUFFIX[dryRun]}\n`);
  else if (output === 'name') call.host.out(`${name}\n`);
  else call.host.out((await dataFormatter(call))(dryRun === 'client' ? manifest.raw : BOUND));
}

export const create = defineCommand({
  name: 'create',
  summary: 'Create the objects in a manifest, or build one from flags.',
  usage: '-f FILENAME',
  flags: {
    ...SUBMIT_FLAGS,
    ...SAVE_CONFIG_FLAG,
    ...SELECTOR_FLAG,
    raw: { type: 'string', help: "Post the file to this path, which must be a pod's eviction." },
  },
  subcommands: [
    configMap,
    deployment,
    job,
    namespace,
    podDisruptionBudget,
    priorityClass,
    quota,
    service,
    serviceAccount,
  ],
  async run(call) {
    if (call.flags.raw) return (await import('./raw.ts')).postRaw(call, call.flags.raw);
    const [isLocal, options, print] = [dryRunOf(call) === 'client', requestOptions(call), await resultPrinter(call)];
    const entries = await submittedManifests(call);
    if (entries.length === 0) throw new KubectlError('no objects passed to create');
    await forEachManifest(call, entries, (entry) => {
      if (entry.kind === 'Binding') return createBinding(call, entry);
      try {
        const manifest = { ...storedKind(entry), raw: withSavedConfig(entry.raw, call.flags['save-config']) };
        print(isLocal ? asWritten(manifest) : createManifest(call.cluster, manifest, options), 'created');
      } catch (error) {
        throw withSource(error, 'creating', entry.source);
      }
    });
  },
});
