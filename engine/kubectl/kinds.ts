import { quote } from '../api/quote.ts';
import type { Kind } from '../api/types/index.ts';
import { KINDS, type KindNames } from '../apiserver/kinds/index.ts';
import { KubectlError, notSimulated } from './errors.ts';

export type ResourceType = KindNames & { readonly kind: string };

export const SIMULATED_TYPES = Object.entries(KINDS).map(([kind, names]) => ({ ...names, kind: kind as Kind }));

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
}

export function inGroup(name: string, apiVersion: string): string {
  return [name, groupOf(apiVersion)].filter(Boolean).join('.');
}

/** `pod` or `deployment.apps`, as kubectl names a kind in its output. */
export function qualifiedKind(kind: Kind): string {
  return inGroup(kind.toLowerCase(), KINDS[kind].apiVersion);
}

/** `pods` or `deployments.apps`, as the API server names a kind in its errors. */
export function qualifiedResource(kind: Kind): string {
  return inGroup(KINDS[kind].plural, KINDS[kind].apiVersion);
}

/** `pod/web` or `deployment.apps/web`. */
export function typedName({ kind, metadata }: { kind: Kind; metadata?: { name?: string } }): string {
  return `${qualifiedKind(kind)}/${metadata?.name ?? '<unknown>'}`;
}

/** Whether `text` is one of a type's names, with an optional `.group` or `.version.group`. */
function isNamed({ kind, plural, shortNames, apiVersion }: ResourceType, text: string): boolean {
  const [name = '', ...qualifiers] = text.split('.');
  if (![plural, kind.toLowerCase()].includes(name.toLowerCase()) && !shortNames.includes(name)) return false;
  const group = groupOf(apiVersion);
  const qualifier = qualifiers.join('.');
  const version = `${apiVersion.split('/').at(-1)}.`;
  return (
    group.startsWith(qualifier) || (qualifier.startsWith(version) && group.startsWith(qualifier.slice(version.length)))
  );
}

export function findKind(text: string): Kind | undefined {
  return SIMULATED_TYPES.find((type) => isNamed(type, text))?.kind;
}

export async function unsimulatedTypes(): Promise<readonly ResourceType[]> {
  return (await import('../apiserver/kinds/unsimulated.ts')).UNSIMULATED_RESOURCES;
}

/** What a metrics-server adds to the API. `kubectl top` is the only way to it here. */
const METRICS_TYPES: readonly ResourceType[] = [
  { kind: 'NodeMetrics', plural: 'nodes', apiVersion: 'metrics.k8s.io/v1beta1', shortNames: [], namespaced: false },
  { kind: 'PodMetrics', plural: 'pods', apiVersion: 'metrics.k8s.io/v1beta1', shortNames: [], namespaced: true },
];

/** The kind that a user means by `po`, `Pod` or `deployments.apps`. */
export async function resolveKind(text: string): Promise<Kind> {
  const kind = findKind(text);
  if (kind) return kind;
  const { categoriesOf, servedTypes } = await import('./served-types.ts');
  const real = [...(await servedTypes()), ...METRICS_TYPES].find(
    (type) => isNamed(type, text) || (text !== 'all' && categoriesOf(type).includes(text)),
  );
  if (real) throw notSimulated(`the resource type ${quote(inGroup(real.plural, real.apiVersion))}`);
  throw new KubectlError(`the server doesn't have a resource type ${quote(text.split('.')[0] ?? '')}`);
}
