import { patternRule } from '../../api/names.ts';
import type { IntOrString } from '../../api/types/index.ts';
import type { Field } from './field.ts';

const percentErrors = patternRule(
  '[0-9]+%',
  "a valid percent string must be a numeric string followed by an ending '%'",
  '1%',
  '93%',
);

export function validateCountOrPercent(value: IntOrString, field: Field): void {
  if (typeof value === 'number') field.nonNegative(value);
  else field.check(value, percentErrors);
}

export function validateAtMostAll(value: IntOrString, field: Field): void {
  if (typeof value === 'string' && percentErrors(value).length === 0 && Number.parseInt(value, 10) > 100) {
    field.invalid(value, 'must not be greater than 100%');
  }
}

export function isZero(value: IntOrString): boolean {
  return typeof value === 'number' ? value === 0 : !/^[+-]?0*[1-9]\d*%?$/.test(value);
}
