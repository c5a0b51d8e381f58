// What `create -f`, `apply` and `replace` share: their flags, and the way from a manifest to a request.
import { lookup } from '../api/objects.ts';
import { quote } from '../api/quote.ts';
import type { Draft, Kind, KubeObject } from '../api/types/index.ts';
import { type DecodeOptions, decode } from '../apiserver/decode.ts';
import { ApiError } from '../apiserver/errors.ts';
import { JsonCache } from '../apiserver/json-cache.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import type { WriteOptions } from '../apiserver/server.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Invocation } from './command.ts';
import { DRY_RUN_FLAG, FILE_FLAGS, OUTPUT_FLAGS } from './common-flags.ts';
import { KubectlError, namespaceMismatch, usageError } from './errors.ts';
import { objectFilter } from './filter.ts';
import { type Flags, type FlagValues, parseBoolean } from './flags.ts';
import { dryRunOf, type Printable } from './output.ts';
import type { Manifest } from './recognise.ts';

export const VALIDATE_FLAG = {
  validate: {
    type: 'string',
    default: 'strict',
    bare: 'strict',
    help: 'What an unknown field does: "strict" refuses the object, "warn" and "ignore" drop the field.',
  },
} as const satisfies Flags;

export const SAVE_CONFIG_FLAG = {
  'save-config': { type: 'boolean', help: 'Record the object in an annotation, for a later "kubectl apply".' },
} as const satisfies Flags;

export const SUBMIT_FLAGS = { ...FILE_FLAGS, ...OUTPUT_FLAGS, ...DRY_RUN_FLAG, ...VALIDATE_FLAG } as const;

export type SubmitCall = Omit<Invocation, 'flags'> & {
  readonly flags: FlagValues<typeof SUBMIT_FLAGS> & { readonly selector?: string };
};

type ReadingCall = Omit<Invocation, 'flags'> & {
  readonly flags: Pick<SubmitCall['flags'], 'filename' | 'recursive' | 'selector' | 'validate'>;
};

export type RequestOptions = WriteOptions & DecodeOptions;

export function fieldValidationOf(text: string): DecodeOptions['fieldValidation'] {
  const isOn = parseBoolean(text);
  if (isOn !== undefined) return isOn ? 'Strict' : 'Ignore';
  const level = lookup({ strict: 'Strict', warn: 'Warn', ignore: 'Ignore' } as const, text);
  if (level) return level;
  throw new KubectlError(
    `invalid - validate option ${quote(text)}; must be one of: strict (or true), warn, ignore (or false)`,
  );
}

export function requestOptions(call: SubmitCall): RequestOptions {
  const fieldValidation = fieldValidationOf(call.flags.validate);
  return { fieldValidation, dryRun: dryRunOf(call) === 'server', warn: call.warn, podSpecs: new JsonCache() };
}

/** The command's manifests in order, each in its namespace, followed by an error for each unreadable one. */
export async function submittedManifests(call: ReadingCall): Promise<(Manifest | Error)[]> {
  const { filename: filenames, recursive, selector = '', validate } = call.flags;
  if (call.args.length > 0) throw usageError(call, `Unexpected args: [${call.args.join(' ')}]`);
  if (filenames.length === 0) throw new KubectlError('must specify one of -f and -k');
  const { readManifests } = await import('./manifests.ts');
  const errors: Error[] = [];
  const manifests = await readManifests(call.host, {
    filenames,
    recursive,
    validate: fieldValidationOf(validate) !== 'Ignore',
    fail: (error) => errors.push(error),
    texts: call.texts,
  });
  // With no field selector, the kind makes no difference to the filter.
  const isChosen = objectFilter('ConfigMap', selector, '');
  const chosen = manifests.filter(({ raw }) => isChosen(raw as unknown as KubeObject));
  return [...chosen.map((manifest) => inNamespace(call, manifest)), ...errors];
}

function inNamespace(
  { namespace, explicitNamespace }: Omit<Invocation, 'flags'>,
  manifest: Manifest,
): Manifest | Error {
  const { source, kind, raw } = manifest;
  const own = raw.metadata?.namespace;
  if (kind !== 'Binding' && !KINDS[kind].namespaced) {
    if (own === undefined) return manifest;
    const { namespace: _dropped, ...metadata } = raw.metadata ?? {};
    return { source, kind, raw: { ...raw, metadata } };
  }
  if (own && explicitNamespace && own !== namespace) {
    return namespaceMismatch(own, namespace);
  }
  const metadata = { namespace, ...raw.metadata };
  metadata.namespace ||= namespace;
  return { source, kind, raw: { ...raw, metadata } };
}

/** A Binding is never stored, so there is none to read or replace. */
export function storedKind(manifest: Manifest): Manifest<Kind> {
  if (manifest.kind !== 'Binding') return manifest as Manifest<Kind>;
  throw new ApiError('NotFound', 'the server could not find the requested resource');
}

export function decodeManifest({ kind, raw }: Manifest<Kind>, options: DecodeOptions): Draft<Kind> {
  if (raw.kind === kind) return decode(kind, raw, options);
  const version = quote(KINDS[kind].apiVersion);
  throw new ApiError(
    'BadRequest',
    `${raw.kind} in version "v1" cannot be handled as a ${kind}: no kind "${raw.kind}" is registered for version ${version} in scheme "pkg/api/legacyscheme/scheme.go:30"`,
  );
}

/** kubectl drops the resourceVersion, so that the output of `get -o yaml` can be created again. */
export function createManifest({ api }: Cluster, manifest: Manifest<Kind>, options: RequestOptions): KubeObject {
  const draft = decodeManifest(manifest, options);
  if (draft.metadata?.resourceVersion) delete draft.metadata.resourceVersion;
  return api.create(draft, options);
}

/** A client-side dry run prints the manifest as it was written. */
export function asWritten({ kind, raw }: Manifest<Kind>): Printable {
  return { ...raw, kind };
}

/** Runs one request after another. A failure is noted and the rest go on, and the cluster reacts in between. */
export async function forEachManifest(
  call: SubmitCall,
  entries: readonly (Manifest | Error)[],
  send: (manifest: Manifest) => void | Promise<void>,
): Promise<void> {
  for (const entry of entries) {
    try {
      if (entry instanceof Error) throw entry;
      const sending = send(entry);
      if (sending) await sending;
      call.cluster.sim.settle();
    } catch (error) {
      call.fail(error);
    }
  }
}
