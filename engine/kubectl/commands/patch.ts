import { ManifestSyntaxError } from '../../api/manifest/errors.ts';
import { sameValue } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { DRY_RUN_FLAG, FILE_FLAGS, OUTPUT_FLAGS } from '../common-flags.ts';
import { KubectlError } from '../errors.ts';
import { LOCAL_FLAG, localObjects } from '../local.ts';
import { dryRunOf, type Printable, resultPrinter } from '../output.ts';
import { isPatchType, parsePatch, patchedLocally, sendPatch } from '../patch/index.ts';
import { selectObjects } from '../resources.ts';
import { SUBRESOURCE_FLAG, subresourceOf } from '../subresource.ts';
import { saveObject } from '../updating.ts';
import { changeRecorder, RECORD_FLAG } from './record.ts';

const FLAGS = {
  ...FILE_FLAGS,
  ...OUTPUT_FLAGS,
  ...DRY_RUN_FLAG,
  ...LOCAL_FLAG,
  ...RECORD_FLAG,
  patch: { type: 'string', short: 'p', help: 'The patch, in JSON or YAML.' },
  'patch-file': { type: 'string', help: 'A file that holds the patch.' },
  type: {
    type: 'string',
    default: 'strategic',
    help: '"strategic" merges some lists by key, "merge" replaces every list, and "json" is a list of operations.',
  },
  ...SUBRESOURCE_FLAG,
} as const;

async function patchText({ flags, host }: Invocation<typeof FLAGS>): Promise<string> {
  const path = flags['patch-file'];
  if (flags.patch && path) throw new KubectlError('cannot specify --patch and --patch-file together');
  if (flags.patch) return flags.patch;
  if (!path) throw new KubectlError('must specify --patch or --patch-file containing the contents of the patch');
  const { decodeText } = await import('../manifests.ts');
  if (path === '/dev/stdin') return decodeText(path, host.stdin);
  if ((await host.files.typeOf(path)) === 'file') return decodeText(path, await host.files.read(path));
  throw new KubectlError(`unable to read patch file: open ${path}: no such file or directory`);
}

/** Text that starts with a brace goes to the server as it is, even if it would be good YAML. */
async function toJsonText(text: string, typed: string): Promise<string> {
  if (/^\s*\{/.test(text)) return text;
  const { readYamlDocument } = await import('../../api/manifest/yaml-document.ts');
  try {
    return JSON.stringify(readYamlDocument(text.replace(/^---\s*\n/, '\n')));
  } catch (error) {
    if (!(error instanceof ManifestSyntaxError)) throw error;
    throw new KubectlError(`unable to parse ${quote(typed)}: ${error.message.replace(/^error converting .*?: /, '')}`);
  }
}

export const patch = defineCommand({
  name: 'patch',
  summary: 'Change some fields of an object.',
  usage: '(TYPE NAME | -f FILENAME) -p PATCH',
  flags: FLAGS,
  async run(call) {
    const { cluster, flags, warn } = call;
    const record = changeRecorder(call);
    const dryRun = dryRunOf(call);
    // Unlike the other commands, patch does not say that a run was dry.
    const print = await resultPrinter({ ...call, flags: { ...flags, 'dry-run': 'none' } });
    const text = await patchText(call);
    if (flags.local && call.args.length > 0) throw new KubectlError('cannot specify --local and server resources');
    const type = flags.type.toLowerCase() || 'strategic';
    if (!isPatchType(type))
      throw new KubectlError(`--type must be one of [json merge strategic], not ${quote(flags.type)}`);
    const json = await toJsonText(text, flags.patch);

    const isLocal = flags.local && flags.filename.length > 0;
    for (const live of isLocal ? await localObjects(call) : (await selectObjects(call)).objects) {
      try {
        const subresource = subresourceOf(live, flags.subresource);
        const request = parsePatch(type, json);
        const report = (object: Printable, shown = object): void =>
          print(shown, sameValue(live, object) ? 'patched (no change)' : 'patched');
        if (dryRun === 'client' || isLocal) report({ kind: live.kind, ...patchedLocally(live, request) });
        else {
          const object = sendPatch(cluster, live, request, { dryRun: dryRun === 'server', warn, subresource });
          report(object, flags.record ? saveObject(call, record(object)) : object);
        }
        cluster.sim.settle();
      } catch (error) {
        call.fail(error);
      }
    }
  },
});
