import type { AnyRoleBinding } from '../../api/types/index.ts';
import { indent, type Lines, labelsAndAnnotations, section, table } from './lines.ts';

export function describeRoleBinding(binding: AnyRoleBinding): Lines {
  const { metadata, roleRef, subjects = [] } = binding;
  const rows = subjects.map(({ kind, name, namespace = '' }) => `${kind}\t${name}\t${namespace}`);
  return [
    `Name:\t${metadata.name}`,
    labelsAndAnnotations(binding),
    section('Role', `Kind:\t${roleRef.kind}`, `Name:\t${roleRef.name}`),
    'Subjects:',
    indent(table('Kind\tName\tNamespace', rows)),
  ];
}
