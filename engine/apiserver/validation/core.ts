import { dnsLabelErrors, dnsSubdomainErrors } from '../../api/names.ts';
import { sameValue } from '../../api/objects.ts';
import type { ConfigMap, Node, Service } from '../../api/types/index.ts';
import { hasNodePorts, isIPv4 } from '../kinds/service.ts';
import { configKeyErrors } from './env.ts';
import type { Field } from './field.ts';
import { internalForm } from './internal-form.ts';
import { validateLabels } from './meta.ts';
import { PROTOCOLS, portErrors } from './ports.ts';
import { validateAmount } from './resources.ts';
import { validateTaints } from './scheduling.ts';

export function validateNode({ spec, status }: Node, root: Field, old?: Node): void {
  for (const name of ['podCIDRs', 'providerID'] as const) {
    if (!old?.spec[name] || sameValue(spec[name], old.spec[name])) continue;
    root
      .child(`spec.${name}`)
      .forbidden(`node updates may not change ${name.replace(/s$/, '')} except from "" to valid`);
  }
  // Upstream reports taints under metadata.
  validateTaints(spec.taints, root.child('metadata'));
  if (old) return;
  for (const list of ['capacity', 'allocatable'] as const) {
    for (const [name, amount] of Object.entries(status[list] ?? {})) {
      validateAmount(name, amount, root.child(`status.${list}.${name}`));
    }
  }
}

export function validateConfigMap(configMap: ConfigMap, root: Field, old?: ConfigMap): void {
  for (const name of ['immutable', 'data', 'binaryData'] as const) {
    if (!old?.immutable || sameValue(configMap[name], old[name])) continue;
    root.child(name).forbidden('field is immutable when `immutable` is set');
  }
  for (const name of ['data', 'binaryData'] as const) {
    for (const key in configMap[name]) root.child(name).at(key).check(key, configKeyErrors);
  }
}

export function validateService(service: Service, root: Field, old?: Service): void {
  const [{ spec }, field] = [service, root.child('spec')];
  const { type, clusterIP, ports = [] } = spec;
  const address = field.child('clusterIPs').at(0);
  if (old?.spec.clusterIP && clusterIP && clusterIP !== old.spec.clusterIP) {
    address.invalid([clusterIP], 'may not change once set');
  }
  if (ports.length === 0 && clusterIP !== 'None' && type !== 'ExternalName') field.child('ports').required();
  if (clusterIP === 'None' && hasNodePorts(service))
    address.invalid('None', `may not be set to 'None' for ${type} services`);
  if (type === 'ExternalName') {
    field.child('externalName').checkRequired(spec.externalName?.replace(/\.$/, ''), dnsSubdomainErrors);
  }
  const names = new Set<string>();
  field.each('ports', ports, ({ name, port, protocol, targetPort }, at) => {
    if (name || ports.length > 1) at.child('name').checkRequired(name, dnsLabelErrors);
    if (name) at.child('name').unique(name, names);
    at.child('port').check(port, portErrors);
    at.child('protocol').oneOf(protocol, PROTOCOLS);
    at.child('targetPort').check(targetPort, portErrors);
  });
  validateLabels(spec.selector, field.child('selector'));
  field.child('sessionAffinity').oneOf(spec.sessionAffinity, ['ClientIP', 'None']);
  if (clusterIP && clusterIP !== 'None' && !isIPv4(clusterIP)) {
    address.invalid(clusterIP, 'must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)');
  }
  field.child('type').oneOf(type, ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort']);
  field.each('ports', ports, (port, at, index) => {
    if (port.nodePort && type === 'ClusterIP')
      at.child('nodePort').forbidden("may not be used when `type` is 'ClusterIP'");
    if (ports.findIndex((each) => each.port === port.port && each.protocol === port.protocol) < index) {
      at.duplicate(internalForm('ServicePort', { protocol: port.protocol, port: port.port, targetPort: 0 }));
    }
  });
}
