// Written for this project, and shorter than Kubernetes' own. They say what a real cluster does, simulated or not.
import { lookup } from '../../../../api/objects.ts';
import type { Field } from '../fields.ts';
import { CLUSTER } from './cluster.ts';
import { CONTAINERS } from './containers.ts';
import { METADATA } from './metadata.ts';
import { PLACEMENT } from './placement.ts';
import { PODS } from './pods.ts';
import { POLICY } from './policy.ts';
import type { Descriptions } from './types.ts';
import { WORKLOADS } from './workloads.ts';

export const DESCRIPTIONS: Descriptions = {
  ...CLUSTER,
  ...CONTAINERS,
  ...METADATA,
  ...PLACEMENT,
  ...PODS,
  ...POLICY,
  ...WORKLOADS,
};

export function describeStruct(struct: string): string | undefined {
  return lookup(DESCRIPTIONS, struct)?._;
}

export function describeField({ owner, name }: Field): string | undefined {
  return lookup(lookup(DESCRIPTIONS, owner), name);
}
