// Bindings are stored so that a scheduler's manifest applies. Nothing acts on them.
import type { Resource } from './meta.ts';

export interface Subject {
  kind: string;
  name: string;
  apiGroup?: string;
  namespace?: string;
}

interface Grant {
  roleRef: { apiGroup: string; kind: string; name: string };
  subjects?: Subject[];
}

export interface RoleBinding extends Resource<'RoleBinding'>, Grant {}

export interface ClusterRoleBinding extends Resource<'ClusterRoleBinding'>, Grant {}

export type AnyRoleBinding = RoleBinding | ClusterRoleBinding;
