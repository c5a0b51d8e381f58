// What the controllers' tests share.
import type { Draft, Kind, Labels, ObjectOf, Pod } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';

export const namespace = 'default';

type PodSpecDraft = NonNullable<Draft<'Pod'>['spec']>;

export function podDraft(name: string, labels: Labels, spec: PodSpecDraft = {}): Draft<'Pod'> {
  return {
    kind: 'Pod',
    metadata: { name, namespace, labels },
    spec: { containers: [{ name: 'app', image: 'nginx:1' }], ...spec },
  };
}

/** The metadata and spec of a workload whose pods are labelled `app=web`. */
export function workload<Spec extends object>(spec: Spec, podSpec: PodSpecDraft = {}) {
  const labels = { app: 'web' };
  const template = { metadata: { labels }, spec: podDraft('', labels, podSpec).spec };
  return { metadata: { name: 'web', namespace }, spec: { selector: { matchLabels: labels }, template, ...spec } };
}

export function podsOf({ store }: Context): Pod[] {
  return store.list('Pod', namespace);
}

export function messages({ store }: Context, reason: string): string[] {
  return [...store.all('Event').values()].filter((event) => event.reason === reason).map(({ message }) => message);
}

/** Changes a copy of a stored object and writes it back. */
export function edit<K extends Kind>(
  { api, store }: Context,
  kind: K,
  name: string,
  change: (object: ObjectOf<K>) => void,
): void {
  const object = structuredClone(store.get(kind, name, KINDS[kind].namespaced ? namespace : undefined));
  if (!object) throw new Error(`no ${kind} named ${name}`);
  change(object);
  api.update(object);
}
