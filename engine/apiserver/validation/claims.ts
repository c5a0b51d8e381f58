// Claims on devices. Nothing allocates them, and a pod that names them wrongly is still refused as it would be.
import { dnsLabelErrors, dnsSubdomainErrors } from '../../api/names.ts';
import type { PodSpec, ResourceRequirements } from '../../api/types/index.ts';
import type { Field } from './field.ts';

const SOURCES = ['resourceClaimName', 'resourceClaimTemplateName'] as const;

export function validatePodClaims({ resourceClaims }: PodSpec, field: Field): void {
  const names = new Set<string>();
  field.each('resourceClaims', resourceClaims, (claim, at) => {
    if (!names.has(claim.name)) at.child('name').checkRequired(claim.name, dnsLabelErrors);
    if (claim.name) at.child('name').unique(claim.name, names);
    const { name: Name, resourceClaimName = null, resourceClaimTemplateName = null } = claim;
    const shown = { Name, ResourceClaimName: resourceClaimName, ResourceClaimTemplateName: resourceClaimTemplateName };
    const given = SOURCES.filter((source) => claim[source] !== undefined);
    if (given.length === 0) at.invalid(shown, 'must specify one of: `resourceClaimName`, `resourceClaimTemplateName`');
    if (given.length > 1) {
      at.invalid(shown, 'at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified');
    }
    for (const source of given) at.child(source).check(claim[source] ?? '', dnsSubdomainErrors);
  });
}

export function validateClaimNames({ claims }: ResourceRequirements, field: Field, spec: PodSpec): void {
  const offered = [...new Set(spec.resourceClaims?.flatMap(({ name }) => name || []))].sort();
  const seen = new Set<string>();
  field.each('claims', claims, ({ name, request }, at) => {
    if (!name) {
      at.required();
      return;
    }
    if (seen.has(name) || (!request && [...seen].some((key) => key.startsWith(`${name}/`)))) at.duplicate(name);
    else if (request) {
      at.child('request').check(request, dnsLabelErrors);
      at.unique(`${name}/${request}`, seen);
    }
    if (!request) seen.add(name);
    if (offered.includes(name)) return;
    const choice = offered.length > 0 ? `: ${offered.join(', ')}` : ' which is empty';
    at.report(`Not found: ${JSON.stringify(name)}`, `must be one of the names in pod.spec.resourceClaims${choice}`);
  });
}
