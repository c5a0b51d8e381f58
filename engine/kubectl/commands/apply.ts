import { isJsonObject, type JsonObject } from '../../api/manifest/json.ts';
import { quote } from '../../api/quote.ts';
import type { Kind, KubeObject } from '../../api/types/index.ts';
import { ApiError } from '../../apiserver/errors.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { schemaOf } from '../../apiserver/schema/index.ts';
import { sendBinding } from '../binding.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { SELECTOR_FLAG } from '../common-flags.ts';
import { KubectlError, notSimulated, requireServer, withSource } from '../errors.ts';
import { FORCE_FLAGS, forceDelete, waitUntilGone } from '../force.ts';
import { LAST_APPLIED, lastAppliedOf, withLastApplied } from '../last-applied.ts';
import { dataFormatter, dryRunOf, type Printable, resultPrinter } from '../output.ts';
import { PatchError } from '../patch/errors.ts';
import { toJson } from '../printers/json.ts';
import type { Manifest } from '../recognise.ts';
import {
  asWritten,
  createManifest,
  forEachManifest,
  requestOptions,
  SUBMIT_FLAGS,
  storedKind,
  submittedManifests,
} from '../submit.ts';
import { changeRecorder, RECORD_FLAG } from './record.ts';
import { viewLastApplied } from './view-last-applied.ts';

const FLAGS = {
  ...SUBMIT_FLAGS,
  ...SELECTOR_FLAG,
  ...FORCE_FLAGS,
  ...RECORD_FLAG,
  overwrite: { type: 'boolean', default: true, help: 'Let the manifest win over changes made to the live object.' },
} as const;

type Call = Invocation<typeof FLAGS>;
type Outcome = [object: Printable, operation: 'created' | 'configured' | 'unchanged'];

function describeTarget({ kind, raw }: Manifest<Kind>): string {
  const { apiVersion, plural } = KINDS[kind];
  const version = apiVersion.includes('/') ? apiVersion : `/${apiVersion}`;
  const { name = '', namespace = '' } = raw.metadata ?? {};
  const type = `Resource: "${version}, Resource=${plural}", GroupVersionKind: "${version}, Kind=${kind}"`;
  return `${type}\nName: ${quote(name)}, Namespace: ${quote(namespace)}`;
}

function withoutNulls<T>(value: T): T {
  if (Array.isArray(value)) return value.map(withoutNulls) as T;
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(entries.map(([key, field]) => [key, withoutNulls(field)])) as T;
}

async function applyManifest(call: Call, manifest: Manifest<Kind>): Promise<Outcome> {
  const { name, namespace, generateName } = manifest.raw.metadata ?? {};
  if (!name && generateName) throw new KubectlError(`from ${generateName}: cannot use generate name with apply`);
  if (!name) {
    const action = `retrieving current configuration of:\n${describeTarget(manifest)}\nfrom server for:`;
    throw withSource(new KubectlError('resource name may not be empty'), action, manifest.source);
  }
  const isLocal = dryRunOf(call) === 'client';
  const live = call.cluster.store.get(manifest.kind, name, namespace);
  if (live) return isLocal ? [live, 'configured'] : configure(call, manifest, live);
  if (isLocal) return [withoutNulls(asWritten(manifest)), 'created'];
  try {
    return [
      createManifest(call.cluster, { ...manifest, raw: withoutNulls(manifest.raw) }, requestOptions(call)),
      'created',
    ];
  } catch (error) {
    throw withSource(error, 'creating', manifest.source);
  }
}

async function configure(call: Call, manifest: Manifest<Kind>, live: KubeObject): Promise<Outcome> {
  // Most of what a widget applies is new, and need not load these.
  const [{ sendPatch }, { threeWayPatch }] = await Promise.all([
    import('../patch/index.ts'),
    import('../patch/three-way.ts'),
  ]);
  const { kind, raw: wanted, source } = manifest;
  const { name } = live.metadata;
  const lastApplied = lastAppliedOf(live);
  if (!lastApplied) {
    call.warn(
      `resource ${KINDS[kind].plural}/${name} is missing the ${LAST_APPLIED} annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.`,
    );
  }
  let body: JsonObject | undefined;
  try {
    body = threeWayPatch({ lastApplied: lastApplied ?? {}, wanted, live: { ...live } }, schemaOf(kind));
    const isEmpty = Object.keys(body).length === 0;
    const object = isEmpty ? live : sendPatch(call.cluster, live, { type: 'strategic', body }, requestOptions(call));
    if (object.metadata.deletionTimestamp) {
      call.warn(`Detected changes to resource ${name} which is currently being deleted.`);
    }
    return [object, isEmpty ? 'unchanged' : 'configured'];
  } catch (error) {
    if (call.flags.force && error instanceof ApiError && ['Invalid', 'Conflict'].includes(error.reason)) {
      return [await recreate(call, manifest, live), 'configured'];
    }
    const failure = error instanceof PatchError ? new KubectlError(error.message) : error;
    const action = `applying patch:\n${body ? toJson(body) : ''}\nto:\n${describeTarget(manifest)}\nfor:`;
    throw withSource(withSource(failure, 'patching', source), action, source);
  }
}

/** If the new object is refused too, the old one is put back. */
async function recreate(call: Call, manifest: Manifest<Kind>, live: KubeObject): Promise<KubeObject> {
  forceDelete(call, live, call.flags['grace-period']);
  await waitUntilGone(call, [live]);
  try {
    return createManifest(call.cluster, manifest, requestOptions(call));
  } catch (error) {
    createManifest(call.cluster, { ...manifest, raw: { ...live } }, {});
    throw withSource(error, 'creating', manifest.source);
  }
}

/** The pod is bound, and then kubectl trips over an answer that is not an object. */
function applyBinding(call: Call, manifest: Manifest): never {
  if (dryRunOf(call) === 'client') throw notSimulated('a client-side dry run of applying a Binding');
  sendBinding(call, manifest);
  throw new KubectlError('object does not implement the Object interfaces');
}

export const apply = defineCommand({
  name: 'apply',
  summary: 'Create the objects in a manifest, or change them to match it.',
  usage: '-f FILENAME',
  flags: FLAGS,
  subcommands: [viewLastApplied],
  async run(call) {
    const { flags } = call;
    const record = changeRecorder(call);
    requireServer(call.cluster);
    if (!flags.overwrite) throw notSimulated('--overwrite=false');
    if (flags.force && dryRunOf(call) === 'server')
      throw new KubectlError('--dry-run=server cannot be used with --force');
    const print = await resultPrinter(call);
    const format = flags.output && flags.output !== 'name' ? await dataFormatter(call) : undefined;
    const entries = await submittedManifests(call);
    if (entries.length === 0) throw new KubectlError('no objects passed to apply');

    // kubectl reads every file before its first request, so faults in reading are reported first.
    entries.sort((a, b) => Number(b instanceof Error) - Number(a instanceof Error));
    const items: Printable[] = [];
    await forEachManifest(call, entries, async (entry) => {
      if (entry.kind === 'Binding') return applyBinding(call, entry);
      const [object, operation] = await applyManifest(call, {
        ...storedKind(entry),
        raw: withLastApplied(record(entry.raw)),
      });
      items.push(object);
      if (!format) print(object, operation);
    });
    if (format && items.length === entries.length) {
      call.host.out(format(items.length > 1 ? { apiVersion: 'v1', kind: 'List', metadata: {}, items } : items[0]));
    }
  },
});
