import type { AnyRoleBinding } from '../../../api/types/index.ts';
import { AGE, type Column, column, NAME, wide } from './column.ts';

function subjectsOf(kind: string): (binding: AnyRoleBinding) => string {
  return ({ subjects = [] }) =>
    subjects
      .filter((subject) => subject.kind === kind)
      .map(({ name, namespace = '' }) => (kind === 'ServiceAccount' ? `${namespace}/${name}` : name))
      .join(', ');
}

export const ROLE_BINDING_COLUMNS: readonly Column<AnyRoleBinding>[] = [
  NAME,
  column('ROLE', ({ roleRef }) => `${roleRef.kind}/${roleRef.name}`),
  AGE,
  wide('USERS', subjectsOf('User')),
  wide('GROUPS', subjectsOf('Group')),
  wide('SERVICEACCOUNTS', subjectsOf('ServiceAccount')),
];
