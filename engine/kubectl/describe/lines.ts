import { compareStrings, controllerOf } from '../../api/objects.ts';
import { formatSelector } from '../../api/selector-syntax.ts';
import type { KubeObject, LabelSelector, Labels, ResourceList, Time } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { LAST_APPLIED } from '../last-applied.ts';
import { alignColumns, escapeTerminal } from '../printers/tabwriter.ts';

/** Lines whose cells are separated by tabs, nested at will. `false` and `undefined` stand for no line. */
export type Lines = string | false | undefined | readonly Lines[];

/** Everything that `kubectl describe` prints about an object, except its events. */
export type Describer<T extends KubeObject> = (object: T, cluster: Cluster) => Lines;

const MAX_ANNOTATION_LENGTH = 140;

export function flatten(lines: Lines): string[] {
  if (typeof lines === 'string') return [lines];
  return lines ? lines.flatMap(flatten) : [];
}

export function indent(...lines: Lines[]): string[] {
  return flatten(lines).map((line) => `  ${line}`);
}

/** A field that is left out when it is not set. */
export function optional(label: string, value: string | number | boolean | undefined): Lines {
  return value !== undefined && value !== '' && `${label}:\t${value}`;
}

/** A heading and its body, both left out when the body is empty. */
export function section(label: string, ...body: Lines[]): Lines {
  const lines = indent(body);
  return lines.length > 0 && [`${label}:`, lines];
}

/** A heading and its body, or `<none>` beside the heading. */
export function sectionOrNone(label: string, ...body: Lines[]): Lines {
  return section(label, body) || `${label}:\t<none>`;
}

/** One value a line, each under the first. */
export function multiline(label: string, values: readonly string[]): Lines {
  const [first = '<none>', ...rest] = values;
  return [`${label}:\t${first}`, rest.map((value) => `\t${value}`)];
}

/** A header row, a row of dashes as long as each title, and the rows. */
export function table(header: string, rows: Lines): Lines {
  return [header, header.replace(/[^\t]/g, '-'), rows];
}

export function sortedBy<T>(items: readonly T[] | undefined, keyOf: (item: T) => string): T[] {
  return (items ?? []).toSorted((a, b) => compareStrings(keyOf(a), keyOf(b)));
}

export function sortedEntries<V>(map: Readonly<Record<string, V>> | undefined): [string, V][] {
  return sortedBy(Object.entries(map ?? {}), ([key]) => key);
}

export function pairs(labels: Labels | undefined): string[] {
  return sortedEntries(labels).map(([key, value]) => `${key}=${value}`);
}

export function inlineLabels(labels: Labels | undefined): string {
  return pairs(labels).join(',') || '<none>';
}

export function selectorText(selector: LabelSelector): string {
  return formatSelector(selector) || '<none>';
}

export function annotationLines(label: string, annotations: Labels | undefined): Lines {
  const limit = MAX_ANNOTATION_LENGTH - 2;
  const shorten = (line: string): string => (line.length > limit ? `${line.slice(0, limit)}...` : line);
  const values = sortedEntries(annotations)
    .filter(([key]) => key !== LAST_APPLIED)
    .flatMap(([key, text]) => {
      const value = text.replace(/\n$/, '');
      if (key.length + value.length <= limit && !value.includes('\n')) return [`${key}: ${value}`];
      return [`${key}:`, ...value.split('\n').map((line) => `  ${shorten(line)}`)];
    });
  return multiline(label, values);
}

export function identity({ metadata }: KubeObject): Lines {
  return [`Name:\t${metadata.name}`, optional('Namespace', metadata.namespace)];
}

export function labelsAndAnnotations({ metadata }: KubeObject): Lines {
  return [multiline('Labels', pairs(metadata.labels)), annotationLines('Annotations', metadata.annotations)];
}

export function controlledBy(object: KubeObject): Lines {
  const owner = controllerOf(object);
  return owner && `Controlled By:\t${owner.kind}/${owner.name}`;
}

export function resourceList(label: string, list: ResourceList | undefined): Lines {
  return section(
    label,
    sortedEntries(list).map(([name, amount]) => `${name}:\t${amount}`),
  );
}

/** RFC 1123 with a numeric zone. A time that is not set prints as Go's zero time. */
export function longTime(time: Time | null | undefined): string {
  return new Date(time ?? '0001-01-01T00:00:00Z').toUTCString().replace('GMT', '+0000');
}

export function render(lines: Lines): string {
  return alignColumns(escapeTerminal(`${flatten(lines).join('\n')}\n`));
}
