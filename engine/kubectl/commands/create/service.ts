import { dnsSubdomainErrors } from '../../../api/names.ts';
import { quote } from '../../../api/quote.ts';
import type { Draft } from '../../../api/types/index.ts';
import { portErrors } from '../../../apiserver/validation/ports.ts';
import { defineCommand } from '../../command.ts';
import { KubectlError } from '../../errors.ts';
import type { Flags } from '../../flags.ts';
import { parseIntOrString } from '../../generators/values.ts';
import { defineGenerator } from './generator.ts';

type Spec = NonNullable<Draft<'Service'>['spec']>;

const USAGE = 'NAME --tcp=PORT[:TARGET_PORT]';
const TCP_FLAG = { tcp: { type: 'list', help: 'A port to serve, as in 80 or 80:8080.' } } as const satisfies Flags;

function parsePort(text: string, nodePort?: number): NonNullable<Spec['ports']>[number] {
  const [port = '', target] = text.split(':');
  const problem = !/^\d+$/.test(port) ? 'invalid syntax' : Number(port) > 65535 && 'value out of range';
  if (problem) throw new KubectlError(`strconv.ParseUint: parsing ${quote(port)}: ${problem}`);
  const targetPort = parseIntOrString(target ?? port);
  const errors = target === undefined ? [] : portErrors(targetPort);
  if (errors.length > 0) throw new KubectlError(errors.join(','));
  return { name: text.replaceAll(':', '-'), port: Number(port), targetPort, protocol: 'TCP', nodePort };
}

function generate(name: string, tcp: readonly string[], spec: Spec, nodePort?: number): Draft<'Service'> {
  if (tcp.length === 0 && spec.clusterIP !== 'None' && spec.type !== 'ExternalName') {
    throw new KubectlError('at least one tcp port specifier must be provided');
  }
  const labels = { app: name };
  const ports = tcp.map((text) => parsePort(text, nodePort));
  return { kind: 'Service', metadata: { name, labels }, spec: { ...spec, selector: labels, ports } };
}

const clusterIp = defineGenerator({
  name: 'clusterip',
  summary: 'Create a ClusterIP Service.',
  usage: USAGE,
  flags: { ...TCP_FLAG, clusterip: { type: 'string', help: 'The address to take, or None for a headless Service.' } },
  failureNoun: 'ClusterIP service',
  generate: ({ flags }, name) => generate(name, flags.tcp, { type: 'ClusterIP', clusterIP: flags.clusterip }),
});

const nodePort = defineGenerator({
  name: 'nodeport',
  summary: 'Create a NodePort Service.',
  usage: USAGE,
  flags: { ...TCP_FLAG, 'node-port': { type: 'int', default: 0, help: 'The port to open on every node.' } },
  failureNoun: 'NodePort service',
  generate: ({ flags }, name) => generate(name, flags.tcp, { type: 'NodePort' }, flags['node-port']),
});

const loadBalancer = defineGenerator({
  name: 'loadbalancer',
  summary: 'Create a LoadBalancer Service.',
  usage: USAGE,
  flags: TCP_FLAG,
  failureNoun: 'LoadBalancer service',
  generate: ({ flags }, name) => generate(name, flags.tcp, { type: 'LoadBalancer' }),
});

const externalName = defineGenerator({
  name: 'externalname',
  summary: 'Create an ExternalName Service.',
  usage: 'NAME --external-name=HOST',
  flags: { ...TCP_FLAG, 'external-name': { type: 'string', help: 'The DNS name that the Service stands for.' } },
  requiredFlag: 'external-name',
  failureNoun: 'ExternalName service',
  generate({ flags: { tcp, 'external-name': host } }, name) {
    if (dnsSubdomainErrors(host).length > 0) throw new KubectlError(`invalid service external name ${host}`);
    return generate(name, tcp, { type: 'ExternalName', externalName: host });
  },
});

export const service = defineCommand({
  name: 'service',
  aliases: ['svc'],
  summary: 'Create a Service that selects the label app=NAME.',
  subcommands: [clusterIp, externalName, loadBalancer, nodePort],
});
