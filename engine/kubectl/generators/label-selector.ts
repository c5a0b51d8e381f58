import { compareStrings } from '../../api/objects.ts';
import { parseSelector, SelectorError } from '../../api/selector-syntax.ts';
import type { LabelSelector, Requirement } from '../../api/types/index.ts';
import { KubectlError } from '../errors.ts';

/** A selector from the command line, in the form that an object stores. */
export function parseLabelSelector(text: string): LabelSelector {
  const labels: [string, string][] = [];
  const matchExpressions: Requirement[] = [];
  try {
    parseSelector(text);
  } catch (error) {
    if (!(error instanceof SelectorError)) throw error;
    throw new KubectlError(`couldn't parse the selector string "${text}": ${error.message}`);
  }
  // `a=b` and `a in (b)` parse alike and are stored differently, so each term's own spelling decides.
  for (const term of text.split(/,(?![^(]*\))/)) {
    if (term.includes('!=')) throw new KubectlError('"!=" is not a valid label selector operator');
    for (const { key, operator, values } of parseSelector(term)) {
      if (operator === 'Gt' || operator === 'Lt') {
        throw new KubectlError(`"${operator.toLowerCase()}" isn't supported in label selectors`);
      }
      if (term.includes('=')) labels.push([key, values?.[0] ?? '']);
      else matchExpressions.push({ key, operator, values: values?.toSorted(compareStrings) });
    }
  }
  matchExpressions.sort((a, b) => compareStrings(a.key, b.key));
  return { matchLabels: Object.fromEntries(labels), matchExpressions };
}
