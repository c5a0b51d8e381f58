import { dnsLabelErrors } from '../../api/names.ts';
import type { Container, Volume } from '../../api/types/index.ts';
import type { Field } from './field.ts';

/** The common sources in the order in which upstream looks at them, and the field that each cannot do without. */
const SOURCES = new Map([
  ['emptyDir', undefined],
  ['hostPath', 'path'],
  ['secret', 'secretName'],
  ['nfs', 'server'],
  ['persistentVolumeClaim', 'claimName'],
  ['downwardAPI', undefined],
  ['configMap', 'name'],
]);
const HOST_PATH_TYPES = [
  '',
  'BlockDevice',
  'CharDevice',
  'Directory',
  'DirectoryOrCreate',
  'File',
  'FileOrCreate',
  'Socket',
];

function backstepErrors(path: string): string[] {
  return path.split('/').includes('..') ? ["must not contain '..'"] : [];
}

function validateSource(volume: Volume, field: Field): void {
  const given = Object.keys(volume).filter((key) => key !== 'name');
  const [first = '', ...extra] = new Set([...[...SOURCES.keys()].filter((key) => given.includes(key)), ...given]);
  const source = volume[first] as Record<string, string | undefined>;
  const needed = SOURCES.get(first);
  if (needed && !source[needed]) field.child(first).child(needed).required();
  else if (first === 'hostPath') {
    field.child('hostPath.path').check(source.path ?? '', backstepErrors);
    field.child('hostPath.type').oneOf(source.type, HOST_PATH_TYPES);
  }
  for (const name of extra) field.child(name).forbidden('may not specify more than 1 volume type');
}

/** Returns the names of the valid ones: a mount of any other is reported as not found. */
export function validateVolumes(volumes: Volume[] | undefined, field: Field): Set<string> {
  const valid = new Set<string>();
  field.each('volumes', volumes, (volume, at) => {
    const before = field.errors.length;
    validateSource(volume, at);
    at.child('name').checkRequired(volume.name, dnsLabelErrors);
    if (valid.has(volume.name)) at.child('name').duplicate(volume.name);
    if (field.errors.length === before) valid.add(volume.name);
  });
  return valid;
}

export function validateMounts({ volumeMounts }: Container, field: Field, volumes: ReadonlySet<string>): void {
  const paths = new Set<string>();
  field.each('volumeMounts', volumeMounts, ({ name, mountPath, subPath }, at) => {
    at.child('name').checkRequired(name);
    if (!volumes.has(name)) at.child('name').report(`Not found: ${JSON.stringify(name)}`);
    at.child('mountPath').checkRequired(mountPath);
    if (paths.has(mountPath)) at.child('mountPath').invalid(mountPath, 'must be unique');
    paths.add(mountPath);
    if (!subPath) return;
    if (subPath.startsWith('/')) field.child('volumeMounts.subPath').invalid(subPath, 'must be a relative path');
    field.child('volumeMounts.subPath').check(subPath, backstepErrors);
  });
}
