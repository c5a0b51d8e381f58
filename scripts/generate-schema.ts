// Writes engine/apiserver/schema/generated/, and the fields that `kubectl explain` lists, from what a real API server
// says about itself. Its descriptions are left behind.
//
//   for g in api/v1 apis/{apps,batch,policy,{coordination,discovery,node,rbac.authorization,scheduling}.k8s.io}/v1; do
//     kubectl get --raw /openapi/v3/$g > ${g//\//_}.json
//   done
//   kubectl api-resources > resources.txt
//   npx tsx scripts/generate-schema.ts resources.txt *.json
import { readFileSync, writeFileSync } from 'node:fs';
import { KINDS } from '../engine/apiserver/kinds/index.ts';

interface OpenApiSchema {
  $ref?: string;
  allOf?: OpenApiSchema[];
  type?: string;
  format?: string;
  default?: unknown;
  required?: string[];
  enum?: string[];
  items?: OpenApiSchema;
  properties?: Record<string, OpenApiSchema>;
  additionalProperties?: OpenApiSchema;
  'x-kubernetes-patch-merge-key'?: string;
  'x-kubernetes-patch-strategy'?: string;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
}

// OpenAPI does not tell a Go pointer from a value, which decides whether a zero survives. Optional numbers and
// booleans are pointers, and optional strings are values, except for the fields that these two patterns match.
const VALUE_NUMBERS =
  /\.(generation|observedGeneration|count|unschedulable|sizeBytes|host(IPC|Network|PID|Port)|stdin|stdinOnce|tty|readOnly|signal|nodePort|healthCheckNodePort|publishNotReadyAddresses|minReadySeconds|paused|globalDefault)$|^Probe\.(?!termination)|^(DaemonSet|Deployment|ReplicaSet|StatefulSet)Status\.(?!collision|terminating)|^JobStatus\.(active|failed|succeeded)|Source\.partition$/;
const POINTER_STRINGS =
  /\.(preemptionPolicy|runtimeClassName|storageClassName|node(Affinity|Taints)Policy|unhealthyPodEvictionPolicy|holderIdentity)$|^(HostPathVolumeSource\.type|Container\.restartPolicy|DiscoveryEndpointPort\.name)$/;
/** These declare a default of `""` and are still left out when empty. */
const OMITTED_NAMES = /^(ConfigMap|Secret|LocalObject)\w+\.name$/;
/** Go's names for the string types that a wrong value is most often given to. */
const STRING_TYPES: Record<string, string> = {
  'Container.imagePullPolicy': 'PullPolicy',
  'ContainerPort.protocol': 'Protocol',
  'NodeSelectorRequirement.operator': 'NodeSelectorOperator',
  'LabelSelectorRequirement.operator': 'LabelSelectorOperator',
  'PodSpec.preemptionPolicy': 'PreemptionPolicy',
  'PodSpec.restartPolicy': 'RestartPolicy',
  'PriorityClass.preemptionPolicy': 'PreemptionPolicy',
  'Taint.effect': 'TaintEffect',
  'Toleration.effect': 'TaintEffect',
  'Toleration.operator': 'TolerationOperator',
  'TopologySpreadConstraint.whenUnsatisfiable': 'UnsatisfiableConstraintAction',
  'TopologySpreadConstraint.nodeAffinityPolicy': 'NodeInclusionPolicy',
  'TopologySpreadConstraint.nodeTaintsPolicy': 'NodeInclusionPolicy',
};

const [resourcesPath, ...documentPaths] = process.argv.slice(2);
if (!resourcesPath || documentPaths.length === 0) {
  console.error('usage: generate-schema.ts API_RESOURCES.txt OPENAPI_V3.json...');
  process.exit(2);
}
const schemas: Record<string, OpenApiSchema> = Object.assign(
  {},
  ...documentPaths.map((path) => JSON.parse(readFileSync(path, 'utf8')).components.schemas),
);
const structs = new Map<string, string>();
const explained = new Map<string, string>();

function referenceIn(schema: OpenApiSchema): string | undefined {
  return (schema.$ref ?? schema.allOf?.[0]?.$ref)?.split('/').pop();
}

function structName(id: string): string {
  return id.replace('discovery.v1.EndpointPort', 'DiscoveryEndpointPort').replace(/.*\./, '');
}

function typeName(schema: OpenApiSchema): string {
  const id = referenceIn(schema);
  if (id) return addStruct(id);
  if (schema.items) return `[]${typeName(schema.items)}`;
  if (schema.additionalProperties) return `{}${typeName(schema.additionalProperties)}`;
  return schema.type === 'boolean' ? 'bool' : (schema.format ?? 'string');
}

/** The notation is described in engine/apiserver/schema/index.ts. */
function describeField(struct: string, name: string, schema: OpenApiSchema, required: boolean): string {
  const [id, type] = [`${struct}.${name}`, typeName(schema)];
  const isZeroDefault = schema.default !== undefined && (!schema.default || typeof schema.default === 'object');
  const always = (isZeroDefault && !OMITTED_NAMES.test(id)) || (required && type.startsWith('[]'));
  const pointer = /^(bool|int\d+)$/.test(type) ? !VALUE_NUMBERS.test(id) : POINTER_STRINGS.test(id);
  const parts = [
    `${name}${always ? '!' : pointer ? '*' : ''}`,
    STRING_TYPES[id] ?? (type === 'string' ? '' : type),
    schema['x-kubernetes-patch-strategy'],
    schema['x-kubernetes-patch-merge-key'],
  ];
  return parts.join(':').replace(/:+$/, '');
}

/** A type as `kubectl explain` spells it: a reference keeps its name unless it stands for a scalar. */
function explainedType(schema: OpenApiSchema): string {
  if (schema.items) return `[]${explainedType(schema.items)}`;
  if (schema.additionalProperties) return `map[string]${explainedType(schema.additionalProperties)}`;
  const id = referenceIn(schema);
  const { type = 'object' } = (id && schemas[id]) || schema;
  return type !== 'object' ? type : id ? structName(id) : 'Object';
}

/** The notation is described in engine/kubectl/commands/explain/fields.ts. */
function explainField(name: string, schema: OpenApiSchema, required: boolean): string {
  const values = schema.enum?.map((value) => value || '""').join('|');
  return [`${name}${required ? '!' : ''}`, explainedType(schema), values].filter(Boolean).join(':');
}

function addStruct(id: string): string {
  const name = structName(id);
  const schema = schemas[id];
  if (!schema) throw new Error(`no document defines ${id}`);
  if (schema.properties && !structs.has(name)) {
    structs.set(name, '');
    const fields = Object.entries(schema.properties).map(
      ([field, property]) => [field, property, schema.required?.includes(field) ?? false] as const,
    );
    structs.set(name, fields.map((field) => describeField(name, ...field)).join(' '));
    explained.set(name, fields.map((field) => explainField(...field)).join(' '));
  }
  return name;
}

for (const [kind, { apiVersion }] of [...Object.entries(KINDS), ['Binding', { apiVersion: 'v1' }] as const]) {
  const id = Object.keys(schemas).find((each) =>
    schemas[each]?.['x-kubernetes-group-version-kind']?.some(
      (gvk) => gvk.kind === kind && [gvk.group, gvk.version].filter(Boolean).join('/') === apiVersion,
    ),
  );
  if (!id) throw new Error(`no document defines ${apiVersion} ${kind}`);
  addStruct(id);
}

const simulated = new Set(Object.values(KINDS).map(({ apiVersion, plural }) => `${apiVersion} ${plural}`));
const resources = readFileSync(resourcesPath, 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .flatMap((line) => {
    const columns = line.trim().split(/\s+/);
    const [apiVersion, namespaced, kind] = columns.splice(-3);
    const [plural, shortNames] = columns;
    if (simulated.has(`${apiVersion} ${plural}`)) return [];
    return [{ kind, apiVersion, plural, shortNames: shortNames?.split(',') ?? [], namespaced: namespaced === 'true' }];
  });

function write(file: string, declaration: string, lines: string[], end: string): void {
  const text = ['// Generated by scripts/generate-schema.ts.', declaration, ...lines.map((line) => `  ${line},`), end];
  writeFileSync(new URL(`../engine/${file}`, import.meta.url), `${text.join('\n')}\n`);
}

write(
  'apiserver/schema/generated/structs.ts',
  'export const STRUCTS: Readonly<Record<string, string>> = {',
  [...structs].map(([name, fields]) => `${name}: '${fields}'`).sort(),
  '};',
);
write(
  'kubectl/commands/explain/generated/structs.ts',
  'export const EXPLAINED_STRUCTS: Readonly<Record<string, string>> = {',
  [...explained].map(([name, fields]) => `${name}: '${fields}'`).sort(),
  '};',
);
write(
  'apiserver/schema/generated/resources.ts',
  'export const RESOURCES = [',
  resources.map((resource) => JSON.stringify(resource)),
  '];',
);
