import { quote } from '../api/quote.ts';
import type { KubeObject } from '../api/types/index.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import { namespaceMismatch, notSimulated } from './errors.ts';
import { objectFilter } from './filter.ts';
import { readManifests } from './manifests.ts';
import type { ChoosingCall, Target } from './resources.ts';

/** The objects that `-f` names. Only their kind, name, namespace and labels are read. */
export async function fileTargets(call: ChoosingCall): Promise<Target[]> {
  const { filename: filenames = [], recursive, selector = '' } = call.flags;
  const manifests = await readManifests(call.host, { filenames, recursive, fail: call.fail, texts: call.texts });
  return manifests.flatMap(({ kind, source, raw }): Target[] => {
    if (kind === 'Binding') throw notSimulated(`using the Binding in ${quote(source)} with "${call.path}"`);
    if (!objectFilter(kind, selector, '')(raw as unknown as KubeObject)) return [];
    const name = raw.metadata?.name ?? '';
    if (!KINDS[kind].namespaced) return [{ kind, source, name }];
    const namespace = raw.metadata?.namespace || call.namespace;
    if (!call.explicitNamespace || namespace === call.namespace) return [{ kind, source, name, namespace }];
    call.fail(namespaceMismatch(namespace, call.namespace));
    return [];
  });
}
