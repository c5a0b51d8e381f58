import type { KubeObject } from '../../api/types/index.ts';
import { indent, type Lines, labelsAndAnnotations, sortedEntries } from './lines.ts';

/** `apiVersion` becomes `API Version`. A key with anything but letters and dashes is left alone. */
function labelFor(field: string): string {
  if (/[^a-z-]/i.test(field)) return field;
  const words = field.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|-+/g) ?? [];
  return words
    .map((word) =>
      /^(api|url|uid|osb|guid)$/i.test(word) ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1),
    )
    .join(' ');
}

function describeValue(value: unknown): Lines {
  if (Array.isArray(value)) return value.map(describeValue);
  if (typeof value !== 'object' || value === null) return String(value ?? '<nil>');
  return sortedEntries(value as Record<string, unknown>).map(([field, child]) => {
    if (typeof child === 'object' && child !== null) return [`${labelFor(field)}:`, indent(describeValue(child))];
    return child !== undefined && `${labelFor(field)}:\t${child ?? '<nil>'}`;
  });
}

/** For the kinds that have no describer of their own: every field, in order of name. */
export function describeFields(object: KubeObject): Lines {
  const { name, namespace = '', labels: _labels, annotations: _annotations, ...metadata } = object.metadata;
  const names = [`Name:\t${name}`, `Namespace:\t${namespace}`];
  return [names, labelsAndAnnotations(object), describeValue({ ...object, metadata })];
}
