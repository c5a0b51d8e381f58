import type { Node } from './types/index.ts';
import { REGION_LABEL, ZONE_LABEL } from './well-known.ts';

/** Identifies a node's failure zone by region and zone; empty for a node that has neither label. */
export function zoneKey({ metadata: { labels = {} } }: Node): string {
  const region = labels['failure-domain.beta.kubernetes.io/region'] ?? labels[REGION_LABEL] ?? '';
  const zone = labels['failure-domain.beta.kubernetes.io/zone'] ?? labels[ZONE_LABEL] ?? '';
  return region === '' && zone === '' ? '' : `${region}:\0:${zone}`;
}

/** The roles that a node's labels give it, in order. */
export function nodeRoles({ metadata: { labels = {} } }: Node): string[] {
  const roles = Object.entries(labels).map(([key, value]) =>
    key === 'kubernetes.io/role' ? value : /^node-role\.kubernetes\.io\/(.*)/.exec(key)?.[1],
  );
  return [...new Set(roles)].filter((role): role is string => Boolean(role)).sort();
}
