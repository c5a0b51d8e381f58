// With `--local`, a command changes the objects in a manifest and only prints them.
import type { KubeObject } from '../api/types/index.ts';
import { KubectlError } from './errors.ts';
import type { Flags } from './flags.ts';
import { dryRunOf, type PrintingCall } from './output.ts';
import type { ChoosingCall } from './resources.ts';

export const LOCAL_FLAG = {
  local: { type: 'boolean', help: 'Change only the manifest given to -f, and print the result with -o.' },
} as const satisfies Flags;

/** As they were written, with no defaults. */
export async function localObjects(call: ChoosingCall & PrintingCall): Promise<KubeObject[]> {
  if (dryRunOf(call) === 'server') {
    throw new KubectlError('cannot specify --local and --dry-run=server - did you mean --dry-run=client?');
  }
  const { filename: filenames = [], recursive } = call.flags;
  const { readManifests } = await import('./manifests.ts');
  const manifests = await readManifests(call.host, { filenames, recursive, fail: call.fail, texts: call.texts });
  return manifests.map(({ kind, raw }) => ({ ...raw, kind, metadata: raw.metadata ?? {} }) as unknown as KubeObject);
}
