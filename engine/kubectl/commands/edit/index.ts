import type { JsonObject } from '../../../api/manifest/json.ts';
import { toYaml } from '../../../api/manifest/write.ts';
import { quote } from '../../../api/quote.ts';
import type { KubeObject } from '../../../api/types/index.ts';
import { ApiError } from '../../../apiserver/errors.ts';
import { schemaOf } from '../../../apiserver/schema/index.ts';
import { defineCommand, type Invocation } from '../../command.ts';
import { FILE_FLAGS } from '../../common-flags.ts';
import { ExitError, isFailure, KubectlError, namespaceMismatch, notSimulated } from '../../errors.ts';
import { qualifiedResource, typedName } from '../../kinds.ts';
import { decodeText } from '../../manifests.ts';
import { PatchError } from '../../patch/errors.ts';
import { sendPatch } from '../../patch/index.ts';
import { threeWayPatch } from '../../patch/three-way.ts';
import { toJson } from '../../printers/json.ts';
import { recognise } from '../../recognise.ts';
import { fetchTarget, getObject, resolveTargets } from '../../resources.ts';
import { fieldValidationOf, VALIDATE_FLAG } from '../../submit.ts';
import { SUBRESOURCE_FLAG, subresourceOf } from '../../subresource.ts';
import { header, type Reason, readEdited, withoutComments } from './buffer.ts';

const FLAGS = { ...FILE_FLAGS, ...VALIDATE_FLAG, ...SUBRESOURCE_FLAG } as const;
type Call = Invocation<typeof FLAGS>;

/** An editor that is a script may never get the object right, and nobody is there to stop it. */
const MAX_ROUNDS = 100;

function subjectOf({ kind, metadata }: KubeObject): string {
  return `${qualifiedResource(kind)} ${quote(metadata.name)}`;
}

function refusal({ host }: Call, object: KubeObject, causes: readonly string[]): Reason {
  host.err(`error: ${subjectOf(object)} is invalid\n`);
  return { head: `${subjectOf(object)} was not valid`, causes };
}

/** Sends only what the edit changed, so that a change made meanwhile by someone else stays. */
async function save(
  call: Call,
  originals: readonly KubeObject[],
  edited: unknown,
): Promise<Reason | ApiError | undefined> {
  const { cluster, host, flags, warn } = call;
  const manifest = await recognise(edited, 'edited-file', false);
  if (manifest instanceof Error) return { head: `The edited file had a syntax error: ${manifest.message}`, causes: [] };
  const { uid, name, namespace } = manifest.raw.metadata ?? {};
  if (namespace && namespace !== call.namespace) throw namespaceMismatch(namespace, call.namespace);
  const original = originals.find(({ metadata }) => metadata.uid === uid);
  if (!original) throw new KubectlError(`no original object found for ${toJson(edited)}`);
  if (manifest.kind !== original.kind || name !== original.metadata.name) {
    throw new KubectlError('At least one of apiVersion, kind and name was changed');
  }
  const shown = readEdited(toYaml(original)).objects[0] as JsonObject;
  if (toJson(shown) === toJson(edited)) return void host.out(`${typedName(original)} skipped\n`);
  try {
    const body = threeWayPatch({ lastApplied: shown, live: shown, wanted: manifest.raw }, schemaOf(original.kind));
    const live = getObject(cluster, original.kind, name, original.metadata.namespace);
    const [fieldValidation, subresource] = [fieldValidationOf(flags.validate), subresourceOf(live, flags.subresource)];
    sendPatch(cluster, live, { type: 'strategic', body }, { fieldValidation, warn, subresource });
    host.out(`${typedName(original)} edited\n`);
    return undefined;
  } catch (error) {
    if (error instanceof PatchError) throw new KubectlError(error.message);
    if (!(error instanceof ApiError)) throw error;
    if (error.reason === 'Invalid') return refusal(call, original, error.details?.causes ?? []);
    const what = error.reason === 'NotFound' ? 'found on the server' : `patched: ${error.message}`;
    host.err(`error: ${subjectOf(original)} could not be ${what}\n`);
    return error;
  }
}

/** Opens the file again for as long as it is refused and the user changes it. Throws where the file must be kept. */
async function editUntilValid(
  call: Call,
  objects: KubeObject[],
  path: string,
  open: () => Promise<void>,
): Promise<void> {
  const { host } = call;
  const [first] = objects as [KubeObject];
  let text = toYaml(objects.length === 1 ? first : { apiVersion: 'v1', items: objects, kind: 'List', metadata: {} });
  const original = readEdited(text).meaning;
  let refused: string | undefined;
  let reasons: Reason[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    await host.files.write(path, header(reasons) + (round === 0 ? text : withoutComments(text)));
    await open();
    text = decodeText(path, await host.files.read(path));
    const { meaning, objects: edited, problem } = readEdited(text);
    // Whatever the header says, validation refuses an empty file before it can abort the edit.
    if (meaning === '[]' && fieldValidationOf(call.flags.validate) === 'Ignore') {
      return host.err('Edit cancelled, saved file was empty.\n');
    }
    if (meaning === refused) break;
    refused = meaning;
    if (problem) {
      reasons = [refusal(call, first, [`<nil>: Invalid value: "The edited file failed validation": ${problem}`])];
      continue;
    }
    if (meaning === original) return host.err('Edit cancelled, no changes made.\n');
    const results: (Reason | ApiError | undefined)[] = [];
    for (const object of edited) results.push(await save(call, objects, object));
    const errors = results.filter((result) => result instanceof ApiError);
    if (errors.some(({ reason }) => reason !== 'NotFound')) {
      throw new ExitError(`You can run \`kubectl replace -f ${path}\` to try this update again.`);
    }
    if (errors.length > 0)
      throw new ExitError(`The edits you made on deleted resources have been saved to ${quote(path)}`);
    reasons = results.filter((result): result is Reason => result !== undefined);
    if (reasons.length === 0) return;
  }
  throw new KubectlError('Edit cancelled, no valid changes were saved.');
}

async function unusedPath({ host, cluster }: Call): Promise<string> {
  for (let number = Math.floor(cluster.sim.now) % 2 ** 32; ; number++) {
    const path = `/tmp/kubectl-edit-${number}.yaml`;
    if (!(await host.files.typeOf(path))) return path;
  }
}

export const edit = defineCommand({
  name: 'edit',
  summary: 'Change objects in the editor that KUBE_EDITOR or EDITOR names, or else in vi.',
  usage: '(TYPE [NAME...] | TYPE/NAME... | -f FILE)',
  flags: FLAGS,
  async run(call) {
    const { editor } = call.host;
    if (!editor) throw notSimulated('an editor outside the terminal');
    const objects = (await resolveTargets(call, { typeMeansAll: true })).flatMap((target) => fetchTarget(call, target));
    if (objects.length === 0) throw new KubectlError('edit cancelled, no objects found');
    for (const object of objects) subresourceOf(object, call.flags.subresource);
    const path = await unusedPath(call);
    try {
      await editUntilValid(call, objects, path, async () => {
        if ((await editor.open(path)) === 0) return;
        await editor.discard(path);
        throw new KubectlError(`there was a problem with the editor ${quote(editor.command)}`);
      });
      await editor.discard(path);
    } catch (error) {
      const isKept = isFailure(error) && !(error instanceof ExitError) && (await call.host.files.typeOf(path));
      if (isKept) call.host.err(`A copy of your changes has been stored to ${quote(path)}\n`);
      throw error;
    }
  },
});
