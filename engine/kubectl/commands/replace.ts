import { quote } from '../../api/quote.ts';
import type { KubeObject } from '../../api/types/index.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { KubectlError, withSource } from '../errors.ts';
import { FORCE_FLAGS, forceDelete, waitUntilGone } from '../force.ts';
import { qualifiedKind, typedName } from '../kinds.ts';
import { withSavedConfig } from '../last-applied.ts';
import { dryRunOf, resultPrinter } from '../output.ts';
import type { Manifest } from '../recognise.ts';
import { getObject } from '../resources.ts';
import {
  asWritten,
  createManifest,
  decodeManifest,
  forEachManifest,
  requestOptions,
  SAVE_CONFIG_FLAG,
  SUBMIT_FLAGS,
  storedKind,
  submittedManifests,
} from '../submit.ts';

const FLAGS = { ...SUBMIT_FLAGS, ...SAVE_CONFIG_FLAG, ...FORCE_FLAGS } as const;

/** As in kubectl, the objects go before their replacements are checked: a bad manifest leaves nothing behind. */
async function deleteExisting(call: Invocation<typeof FLAGS>, entries: readonly (Manifest | Error)[]): Promise<void> {
  const { cluster, host, flags } = call;
  const errors = entries.filter((entry) => entry instanceof Error);
  if (errors.length > 0) throw new AggregateError(errors);
  if (entries.length === 0) {
    host.out('No resources found\n');
    throw new KubectlError('no objects passed to replace');
  }
  const deleted: KubeObject[] = [];
  for (const { kind, raw } of (entries as Manifest[]).map(storedKind)) {
    const { name = '', namespace } = raw.metadata ?? {};
    const object = cluster.store.get(kind, name, namespace);
    if (!object) continue;
    forceDelete(call, object, flags['grace-period'] || 1);
    deleted.push(object);
    const sentence = `${qualifiedKind(kind)} ${quote(name)} deleted${namespace ? ` from ${namespace} namespace` : ''}`;
    host.out(`${flags.output === 'name' ? typedName(object) : sentence}\n`);
  }
  await waitUntilGone(call, deleted);
}

export const replace = defineCommand({
  name: 'replace',
  summary: 'Replace whole objects with those in a manifest.',
  usage: '-f FILENAME',
  flags: FLAGS,
  async run(call) {
    const { cluster, flags } = call;
    const [dryRun, options, print] = [dryRunOf(call), requestOptions(call), await resultPrinter(call)];
    if (!flags.force && flags['grace-period'] >= 0)
      throw new KubectlError('--grace-period must have --force specified');
    if (!flags.force && flags.timeout !== 0) throw new KubectlError('--timeout must have --force specified');
    if (flags.force && dryRun !== 'none') throw new KubectlError('--dry-run can not be used when --force is set');
    // Unlike create and apply, replace ignores stray arguments.
    const entries = await submittedManifests({ ...call, args: [] });
    if (flags.force) await deleteExisting(call, entries);

    await forEachManifest(call, entries, (entry) => {
      const manifest = { ...storedKind(entry), raw: withSavedConfig(entry.raw, flags['save-config']) };
      if (dryRun === 'client') return print(asWritten(manifest), 'replaced');
      if (flags.force) return print(createManifest(cluster, manifest, options), 'replaced');
      try {
        const draft = decodeManifest(manifest, options);
        const { name = '', namespace } = manifest.raw.metadata ?? {};
        const { resourceVersion } = getObject(cluster, manifest.kind, name, namespace).metadata;
        const object = { ...draft, metadata: { resourceVersion, ...draft.metadata } } as KubeObject;
        print(cluster.api.update(object, options), 'replaced');
      } catch (error) {
        throw withSource(error, 'replacing', manifest.source);
      }
    });
  },
});
