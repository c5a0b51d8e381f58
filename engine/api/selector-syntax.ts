// The text form of a label selector, such as `app=web,tier in (a,b),!canary`.
import { labelValueErrors, qualifiedNameErrors } from './names.ts';
import { compareStrings, lookup } from './objects.ts';
import { quote } from './quote.ts';
import { parseInt64 } from './selectors.ts';
import type { LabelSelector, Requirement } from './types/index.ts';

export class SelectorError extends Error {}

const OPERATORS: Readonly<Record<string, Requirement['operator']>> = {
  in: 'In',
  notin: 'NotIn',
  '=': 'In',
  '==': 'In',
  '!=': 'NotIn',
  '>': 'Gt',
  '<': 'Lt',
};
const TOKEN = /[!=]=|[=!(),<>]|[^=!(),<> \t\r\n]+/g;
const END = '';

class Tokens {
  readonly #rest: string[];

  constructor(text: string) {
    this.#rest = [...(text.match(TOKEN) ?? [])].reverse();
  }

  get next(): string {
    return this.#rest.at(-1) ?? END;
  }

  get atIdentifier(): boolean {
    return /^[^=!(),<>]/.test(this.next);
  }

  get atRequirementEnd(): boolean {
    return this.next === END || this.next === ',';
  }

  take(): string {
    return this.#rest.pop() ?? END;
  }

  skip(token: string): boolean {
    return this.next === token && this.take() === token;
  }

  fail(expected: string): never {
    throw new SelectorError(`found '${this.next}', expected: ${expected}`);
  }

  identifier(): string {
    return this.atIdentifier ? this.take() : this.fail('identifier');
  }
}

/** A gap beside a comma or inside `()` stands for the empty value. */
function readValueSet(tokens: Tokens): string[] {
  if (!tokens.skip('(')) throw new SelectorError(`found '${tokens.next}' expected: '('`);
  if (tokens.skip(')')) return [''];
  if (!tokens.atIdentifier && tokens.next !== ',') tokens.fail("',', ')' or identifier");
  const values = new Set<string>();
  for (let closed = false; !closed; ) {
    if (tokens.atIdentifier) {
      values.add(tokens.take());
      closed = tokens.skip(')');
      if (!closed && tokens.next !== ',') tokens.fail("',' or ')'");
    } else if (tokens.skip(',')) {
      closed = tokens.skip(')');
      if (closed || tokens.skip(',') || values.size === 0) values.add('');
    } else tokens.fail("',', or identifier");
  }
  return [...values].sort(compareStrings);
}

function checkValues({ key, operator, values = [] }: Requirement): void {
  const errors = values.flatMap((value, index) => {
    const invalid = `Invalid value: ${quote(value)}`;
    const problems = labelValueErrors(value);
    const needsInteger = (operator === 'Gt' || operator === 'Lt') && parseInt64(value) === undefined;
    return [
      ...(needsInteger ? [`values[${index}]: ${invalid}: for 'Gt', 'Lt' operators, the value must be an integer`] : []),
      ...(problems.length > 0 ? [`values[${index}][${key}]: ${invalid}: ${problems.join('; ')}`] : []),
    ];
  });
  if (errors.length > 0) throw new SelectorError(errors.length > 1 ? `[${errors.join(', ')}]` : errors[0]);
}

function readRequirement(tokens: Tokens): Requirement {
  const negated = tokens.skip('!');
  const key = tokens.identifier();
  const problems = qualifiedNameErrors(key);
  if (problems.length > 0) throw new SelectorError(`<nil>: Invalid value: ${quote(key)}: ${problems.join('; ')}`);
  if (negated || tokens.atRequirementEnd) return { key, operator: negated ? 'DoesNotExist' : 'Exists' };
  const operator = lookup(OPERATORS, tokens.next) ?? tokens.fail('in, notin, =, ==, !=, gt, lt');
  const takesSet = tokens.take().endsWith('in');
  const values = takesSet ? readValueSet(tokens) : [tokens.atRequirementEnd ? '' : tokens.identifier()];
  checkValues({ key, operator, values });
  return { key, operator, values };
}

/** The requirements in the order written; all must hold. Throws a `SelectorError` in Kubernetes' words. */
export function parseSelector(text: string): Requirement[] {
  const tokens = new Tokens(text);
  const requirements: Requirement[] = [];
  if (tokens.next === END) return requirements;
  do {
    if (!tokens.atIdentifier && tokens.next !== '!') {
      tokens.fail(requirements.length > 0 ? "identifier after ','" : "!, identifier, or 'end of string'");
    }
    try {
      requirements.push(readRequirement(tokens));
    } catch (error) {
      throw new SelectorError(`unable to parse requirement: ${(error as Error).message}`);
    }
  } while (tokens.skip(','));
  if (tokens.next !== END) tokens.fail("',' or 'end of string'");
  return requirements;
}

function formatRequirement({ key, operator, values = [] }: Requirement): string {
  const list = [...values].sort(compareStrings).join(',');
  return {
    In: `${key} in (${list})`,
    NotIn: `${key} notin (${list})`,
    Exists: key,
    DoesNotExist: `!${key}`,
    Gt: `${key}>${list}`,
    Lt: `${key}<${list}`,
  }[operator];
}

/** Sorted by key, as Kubernetes prints it. An empty selector gives the empty string. */
export function formatSelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector): string {
  return [
    ...Object.entries(matchLabels).map(([key, value]) => ({ key, text: `${key}=${value}` })),
    ...matchExpressions.map((requirement) => ({ key: requirement.key, text: formatRequirement(requirement) })),
  ]
    .sort((a, b) => compareStrings(a.key, b.key))
    .map(({ text }) => text)
    .join(',');
}
