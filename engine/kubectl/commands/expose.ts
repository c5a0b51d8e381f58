import type { Draft, KubeObject, Labels } from '../../api/types/index.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { FILE_FLAGS } from '../common-flags.ts';
import { KubectlError } from '../errors.ts';
import { createGenerated, GENERATOR_FLAGS } from '../generators/generate.ts';
import { OVERRIDE_FLAGS, withOverrides } from '../generators/overrides.ts';
import { parseInteger, parseIntOrString, parseLabels } from '../generators/values.ts';
import { groupOf } from '../kinds.ts';
import { resultPrinter } from '../output.ts';
import { selectObjects } from '../resources.ts';

const FLAGS = {
  ...GENERATOR_FLAGS,
  ...OVERRIDE_FLAGS,
  ...FILE_FLAGS,
  name: { type: 'string', help: "The Service's name, in place of the object's." },
  port: { type: 'string', help: "The Service's port, in place of those that the containers list." },
  'target-port': { type: 'string', help: 'The number or name of the port on the pods.' },
  protocol: { type: 'string', help: 'TCP, UDP or SCTP.' },
  type: { type: 'string', help: 'ClusterIP, NodePort, LoadBalancer or ExternalName.' },
  selector: { type: 'string', help: "The pods' labels, such as a=b,c=d, in place of the object's selector." },
  labels: { type: 'string', short: 'l', help: "The Service's labels, in place of the object's." },
  'cluster-ip': { type: 'string', help: 'The address to ask for, or None for a headless Service.' },
  'external-ip': { type: 'string', help: 'A further address for the Service.' },
  'session-affinity': { type: 'string', help: 'None or ClientIP.' },
} as const;

type Call = Invocation<typeof FLAGS>;
type Exposable = Extract<KubeObject, { kind: 'Pod' | 'Service' | 'Deployment' | 'ReplicaSet' }>;

function checkExposable(object: KubeObject): asserts object is Exposable {
  if (['Pod', 'Service', 'Deployment', 'ReplicaSet'].includes(object.kind)) return;
  const name = [object.kind, groupOf(KINDS[object.kind].apiVersion)].filter(Boolean).join('.');
  throw new KubectlError(`cannot expose a ${name}`);
}

function selectorOf(object: Exposable): Labels {
  const refuse = (problem: string): never => {
    throw new KubectlError(`couldn't retrieve selectors via --selector flag or introspection: ${problem}`);
  };
  if (object.kind === 'Pod') return object.metadata.labels ?? refuse('the pod has no labels and cannot be exposed');
  if (object.kind === 'Service') return object.spec.selector ?? refuse('the service has no pod selector set');
  const { matchLabels = {}, matchExpressions = [] } = object.spec.selector;
  if (matchExpressions.length === 0) return matchLabels;
  const shown = matchExpressions.map(
    ({ key, operator, values = [] }) => `{Key:${key} Operator:${operator} Values:[${values.join(' ')}]}`,
  );
  return refuse(`couldn't convert expressions - "[${shown.join(' ')}]" to map-based selector format`);
}

function listedPorts(object: Exposable): { port: number; protocol?: string }[] {
  if (object.kind === 'Service') return object.spec.ports ?? [];
  const { containers } = object.kind === 'Pod' ? object.spec : object.spec.template.spec;
  return containers.flatMap(({ ports = [] }) =>
    ports.map(({ containerPort, protocol }) => ({ port: containerPort, protocol })),
  );
}

function servicePorts({ flags }: Call, object: Exposable): object[] {
  const listed = listedPorts(object);
  const ports = flags.port ? flags.port.split(',').map(parseInteger) : [...new Set(listed.map(({ port }) => port))];
  if (ports.length === 0 && flags['cluster-ip'] !== 'None') {
    throw new KubectlError("couldn't find port via --port flag or introspection");
  }
  return ports.flatMap((port, index) => {
    const known = new Set(listed.filter((each) => each.port === port).map(({ protocol = 'TCP' }) => protocol));
    const protocols = flags.protocol || known.size === 0 ? [flags.protocol || 'TCP'] : [...known];
    const targetPort = flags['target-port'] ? parseIntOrString(flags['target-port']) : port;
    return protocols.map((protocol) => {
      const suffix = protocols.length > 1 ? `-${protocol.toLowerCase()}` : '';
      return { name: suffix || ports.length > 1 ? `port-${index + 1}${suffix}` : '', port, protocol, targetPort };
    });
  });
}

function generateService(call: Call, object: Exposable): Draft<'Service'> {
  const { flags } = call;
  const sessionAffinity = flags['session-affinity'];
  if (!['', 'None', 'ClientIP'].includes(sessionAffinity)) {
    throw new KubectlError(`unknown session affinity: ${sessionAffinity}`);
  }
  return {
    kind: 'Service',
    metadata: {
      name: flags.name || object.metadata.name.slice(0, 63),
      labels: flags.labels ? parseLabels(flags.labels) : object.metadata.labels,
    },
    spec: {
      selector: flags.selector ? parseLabels(flags.selector) : selectorOf(object),
      ports: servicePorts(call, object),
      type: flags.type,
      clusterIP: flags['cluster-ip'],
      externalIPs: flags['external-ip'] ? [flags['external-ip']] : [],
      sessionAffinity,
    },
  } as Draft<'Service'>;
}

export const expose = defineCommand({
  name: 'expose',
  summary: 'Create a Service for a pod, a Deployment, a ReplicaSet or another Service.',
  usage: '(TYPE NAME | -f FILENAME) [--port=PORT]',
  flags: FLAGS,
  async run(call) {
    const print = await resultPrinter(call);
    // Here --selector describes the Service; it does not choose what to expose.
    const { objects } = await selectObjects({ ...call, flags: { ...call.flags, selector: '' } });
    for (const object of objects) {
      try {
        checkExposable(object);
        print(createGenerated(call, withOverrides<'Service'>(generateService(call, object), call.flags)), 'exposed');
      } catch (error) {
        call.fail(error);
      }
    }
  },
});
