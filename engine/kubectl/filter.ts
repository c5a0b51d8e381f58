import { lookup } from '../api/objects.ts';
import { quote } from '../api/quote.ts';
import { parseSelector, SelectorError } from '../api/selector-syntax.ts';
import { matchesRequirement } from '../api/selectors.ts';
import type { Kind, KubeObject, ObjectOf } from '../api/types/index.ts';
import { ApiError } from '../apiserver/errors.ts';
import { KINDS } from '../apiserver/kinds/index.ts';

export type ObjectFilter = (object: KubeObject) => boolean;
type Fields<T> = Readonly<Record<string, (object: T) => string | number | boolean | undefined>>;

const REFERENCE_FIELDS = ['kind', 'namespace', 'name', 'uid', 'apiVersion', 'resourceVersion', 'fieldPath'] as const;

/** What the API server lets a field selector ask about, beyond the name and the namespace. */
const FIELDS: { readonly [K in Kind]?: Fields<ObjectOf<K>> } = {
  Pod: {
    'spec.nodeName': ({ spec }) => spec.nodeName,
    'spec.host': ({ spec }) => spec.nodeName,
    'spec.restartPolicy': ({ spec }) => spec.restartPolicy,
    'spec.schedulerName': ({ spec }) => spec.schedulerName,
    'spec.serviceAccountName': ({ spec }) => spec.serviceAccountName,
    'spec.hostNetwork': ({ spec }) => spec.hostNetwork ?? false,
    'status.phase': ({ status }) => status.phase,
    'status.podIP': ({ status }) => status.podIP,
    // Accepted, yet never filled in.
    'status.podIPs': () => '',
    'status.nominatedNodeName': ({ status }) => status.nominatedNodeName,
  },
  Node: { 'spec.unschedulable': ({ spec }) => spec.unschedulable ?? false },
  Namespace: { 'status.phase': ({ status }) => status.phase },
  Service: { 'spec.clusterIP': ({ spec }) => spec.clusterIP, 'spec.type': ({ spec }) => spec.type },
  Job: { 'status.successful': ({ status }) => status.succeeded ?? 0 },
  Event: {
    ...Object.fromEntries(
      REFERENCE_FIELDS.map((field) => [
        `involvedObject.${field}`,
        (event: ObjectOf<'Event'>) => event.involvedObject[field],
      ]),
    ),
    reason: ({ reason }) => reason,
    reportingComponent: ({ reportingComponent }) => reportingComponent,
    source: ({ source, reportingComponent }) => source.component || reportingComponent,
    type: ({ type }) => type,
  },
};

function fieldReader(kind: Kind, field: string): Fields<KubeObject>[string] {
  const own = FIELDS[kind] as Fields<KubeObject> | undefined;
  if (field === 'metadata.name') return ({ metadata }) => metadata.name;
  if (field === 'metadata.namespace' && (!own || KINDS[kind].namespaced)) return ({ metadata }) => metadata.namespace;
  const read = lookup(own, field);
  if (read) return read;
  if (kind === 'Job') throw new SelectorError(`field label ${quote(field)} not supported for Job`);
  if (own) throw new SelectorError(`field label not supported: ${field}`);
  throw new SelectorError(`${quote(field)} is not a known field selector: only "metadata.name", "metadata.namespace"`);
}

function unescapeValue(value: string): string {
  return value.replace(/\\.?|=/gs, (match) => {
    if (match === '=') throw new SelectorError('invalid field selector: unescaped character in value: 61');
    if (/^\\[\\,=]$/.test(match)) return match.slice(1);
    throw new SelectorError(`invalid field selector: invalid escape sequence: ${match}`);
  });
}

function fieldFilters(kind: Kind, selector: string): ObjectFilter[] {
  const terms = (selector.match(/(?:\\.?|[^\\,])+/gs) ?? []).sort().map((term) => {
    const [, field, operator, value] = /^(.*?)(!=|==|=)(.*)$/s.exec(term) ?? [];
    if (field === undefined || value === undefined) {
      throw new SelectorError(`invalid selector: '${selector}'; can't understand '${term}'`);
    }
    return { field, equal: operator !== '!=', value: unescapeValue(value) };
  });
  return terms.map(({ field, equal, value }) => {
    const read = fieldReader(kind, field);
    return (object) => (String(read(object) ?? '') === value) === equal;
  });
}

/** Applies `-l` and `--field-selector` as the API server does, and refuses a bad one in its words. */
export function objectFilter(kind: Kind, labelSelector: string, fieldSelector: string): ObjectFilter {
  try {
    const requirements = parseSelector(labelSelector);
    const fields = fieldFilters(kind, fieldSelector);
    return (object) =>
      requirements.every((requirement) => matchesRequirement(requirement, object.metadata.labels)) &&
      fields.every((matches) => matches(object));
  } catch (error) {
    if (!(error instanceof SelectorError)) throw error;
    const { apiVersion, plural } = KINDS[kind];
    const resource = quote(`${apiVersion.includes('/') ? '' : '/'}${apiVersion}, Resource=${plural}`);
    const selectors = `label selector ${quote(labelSelector)}, field selector ${quote(fieldSelector)}`;
    throw new ApiError('BadRequest', `Unable to find ${resource} that match ${selectors}: ${error.message}`);
  }
}
