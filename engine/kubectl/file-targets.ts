import { quote } from '../api/quote.ts';
import type { KubeObject } from '../api/types/index.ts';
import { notSimulated } from './errors.ts';
import { objectFilter } from './filter.ts';
import { readManifests } from './manifests.ts';
import type { ChoosingCall, Target } from './resources.ts';
import { inNamespace } from './submit.ts';

/** The objects that `-f` names. Only their kind, name, namespace and labels are read. */
export async function fileTargets(call: ChoosingCall): Promise<Target[]> {
  const { filename: filenames = [], recursive, selector = '' } = call.flags;
  const manifests = await readManifests(call.host, { filenames, recursive, fail: call.fail });
  return manifests.flatMap((manifest) => {
    const placed = inNamespace(call, manifest);
    if (placed instanceof Error) {
      call.fail(placed);
      return [];
    }
    const { kind, source, raw } = placed;
    if (kind === 'Binding') throw notSimulated(`using the Binding in ${quote(source)} with "${call.path}"`);
    const isChosen = objectFilter(kind, selector, '')(raw as unknown as KubeObject);
    return isChosen ? [{ kind, source, name: raw.metadata?.name ?? '', namespace: raw.metadata?.namespace }] : [];
  });
}
