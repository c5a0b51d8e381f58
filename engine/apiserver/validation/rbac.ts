import { dnsSubdomainErrors } from '../../api/names.ts';
import { sameValue } from '../../api/objects.ts';
import type { AnyRoleBinding } from '../../api/types/index.ts';
import type { Field } from './field.ts';

export const RBAC_GROUP = 'rbac.authorization.k8s.io';

export function validateRoleBinding(
  { kind, roleRef, subjects }: AnyRoleBinding,
  root: Field,
  old?: AnyRoleBinding,
): void {
  const isNamespaced = kind === 'RoleBinding';
  const role = root.child('roleRef');
  role.child('apiGroup').oneOf(roleRef.apiGroup, [RBAC_GROUP]);
  role.child('kind').oneOf(roleRef.kind, isNamespaced ? ['Role', 'ClusterRole'] : ['ClusterRole']);
  role.child('name').checkRequired(roleRef.name);
  root.each('subjects', subjects, ({ kind, name, apiGroup = '', namespace }, field) => {
    const isAccount = kind === 'ServiceAccount';
    field.child('name').checkRequired(name, isAccount ? dnsSubdomainErrors : undefined);
    if (isAccount || kind === 'User' || kind === 'Group')
      field.child('apiGroup').oneOf(apiGroup, [isAccount ? '' : RBAC_GROUP]);
    else field.child('kind').oneOf(kind, ['ServiceAccount', 'User', 'Group']);
    if (isAccount && !isNamespaced && !namespace) field.child('namespace').required();
  });
  if (old && !sameValue(roleRef, old.roleRef))
    role.invalid({ APIGroup: roleRef.apiGroup, Kind: roleRef.kind, Name: roleRef.name }, 'cannot change roleRef');
}
