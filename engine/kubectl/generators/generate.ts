// What the commands that build an object from flags share.
import type { Draft, Kind } from '../../api/types/index.ts';
import { decode } from '../../apiserver/decode.ts';
import { ApiError } from '../../apiserver/errors.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import type { Invocation } from '../command.ts';
import { DRY_RUN_FLAG, OUTPUT_FLAGS } from '../common-flags.ts';
import { KubectlError } from '../errors.ts';
import type { FlagValues } from '../flags.ts';
import { withSavedConfig } from '../last-applied.ts';
import { dryRunOf, type Printable } from '../output.ts';
import { SAVE_CONFIG_FLAG } from '../submit.ts';

export const GENERATOR_FLAGS = { ...OUTPUT_FLAGS, ...DRY_RUN_FLAG, ...SAVE_CONFIG_FLAG } as const;

export type GeneratorCall = Omit<Invocation, 'flags'> & { readonly flags: FlagValues<typeof GENERATOR_FLAGS> };

/** The object as kubectl's Go types hold it: unknown fields are gone, and `resources: {}` and the like appear. */
export function typed<K extends Kind>(kind: K, fields: object): Draft<K> {
  try {
    return decode(kind, { apiVersion: KINDS[kind].apiVersion, ...fields }, { fieldValidation: 'Ignore' });
  } catch (error) {
    throw error instanceof ApiError ? new KubectlError(error.message.replace(/^.*? as a \w+: /, '')) : error;
  }
}

/** Creates the object, unless the run is dry. A printed manifest names a namespace only if `-n` did. */
export function createGenerated(call: GeneratorCall, draft: Draft<Kind>): Printable {
  const { cluster, warn } = call;
  const dryRun = dryRunOf(call);
  const object = typed(
    draft.kind,
    withSavedConfig({ ...typed(draft.kind, draft) } as never, call.flags['save-config']),
  );
  if (KINDS[draft.kind].namespaced && (dryRun !== 'client' || call.explicitNamespace)) {
    object.metadata = { namespace: call.namespace, ...object.metadata } as typeof object.metadata;
  }
  if (dryRun === 'client') return object;
  const created = cluster.api.create(object, { dryRun: dryRun === 'server', warn });
  cluster.sim.settle();
  return created;
}
