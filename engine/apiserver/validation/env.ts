import { dnsSubdomainErrors, patternRule } from '../../api/names.ts';
import type { Container } from '../../api/types/index.ts';
import type { Field } from './field.ts';

const FIELD_PATHS = [
  'metadata.name',
  'metadata.namespace',
  'metadata.uid',
  'spec.nodeName',
  'spec.serviceAccountName',
  'status.hostIP',
  'status.hostIPs',
  'status.podIP',
  'status.podIPs',
];
/** Fields of a pod that a selector can name and a variable cannot hold. */
const OTHER_FIELD_PATHS = /^(metadata\.(labels|annotations)|spec\.(restartPolicy|schedulerName)|status\.phase)$/;

export const configKeyErrors = patternRule(
  '[-._a-zA-Z0-9]+',
  "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  'key.name',
  'KEY_NAME',
  'key-name',
);

function variableNameErrors(name: string): string[] {
  return /^[ -<>-~]+$/.test(name)
    ? []
    : ["a valid environment variable name must consist only of printable ASCII characters other than '='"];
}

function validateFieldPath(path: string, field: Field): void {
  if (!path) field.required();
  else if (OTHER_FIELD_PATHS.test(path)) field.oneOf(path, FIELD_PATHS);
  else if (!FIELD_PATHS.includes(path) && !/^(metadata\.(labels|annotations)\['.+'\]|spec\.host)$/.test(path)) {
    field.invalid(path, `error converting fieldPath: field label not supported: ${path}`);
  }
}

export function validateEnv({ env, envFrom }: Container, field: Field): void {
  field.each('env', env, ({ name, value, valueFrom }, at) => {
    at.child('name').checkRequired(name, variableNameErrors);
    if (!valueFrom) return;
    const from = at.child('valueFrom');
    if (valueFrom.fieldRef) validateFieldPath(String(valueFrom.fieldRef.fieldPath), from.child('fieldRef.fieldPath'));
    for (const source of ['configMapKeyRef', 'secretKeyRef']) {
      const reference = valueFrom[source];
      if (!reference) continue;
      from.child(`${source}.name`).check(String(reference.name ?? ''), dnsSubdomainErrors);
      from.child(`${source}.key`).checkRequired(String(reference.key), configKeyErrors);
    }
    const sources = Object.keys(valueFrom).length;
    if (sources === 0) {
      from.invalid('', 'must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`');
    } else if (value) from.invalid('', 'may not be specified when `value` is not empty');
    else if (sources > 1) from.invalid('', 'may not have more than one field specified at a time');
  });
  field.each('envFrom', envFrom, (source, at) => {
    const given = (['configMapRef', 'secretRef'] as const).filter((name) => source[name]);
    for (const name of given) at.child(`${name}.name`).checkRequired(source[name]?.name, dnsSubdomainErrors);
    if (given.length === 0) field.child('envFrom').invalid('', 'must specify one of: `configMapRef` or `secretRef`');
    if (given.length > 1) field.child('envFrom').invalid('', 'may not have more than one field specified at a time');
  });
}
