import { isJsonObject } from '../../api/manifest/json.ts';
import { lookup } from '../../api/objects.ts';
import { LimitError } from '../../sim/simulation.ts';
import { goText, goType, sortedEntries } from './go-values.ts';
import { JsonPathError, type Path, type Step, type Template } from './parse.ts';

type StepOf<T extends Step['type']> = Extract<Step, { type: T }>;

/** Enough for `..` over tens of thousands of pods. Chained unions and descents multiply without end. */
const MAX_VISITED_VALUES = 10_000_000;

function childrenOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isJsonObject(value) ? sortedEntries(value).map(([, child]) => child) : [];
}

function withDescendants(value: unknown): unknown[] {
  const children = childrenOf(value);
  if (children.length > 0) return [value, ...children.flatMap(withDescendants)];
  return typeof value === 'string' && value !== '' ? [value] : [];
}

function slice(values: readonly unknown[], { start, end, stride = 1 }: StepOf<'slice'>): unknown[] {
  const results: unknown[][] = [];
  for (const list of values) {
    if (list === null) continue;
    if (!Array.isArray(list)) throw new JsonPathError(`${goType(list)} is not array or slice`);
    const { length } = list;
    const from = start < 0 ? start + length : start;
    const to = end === undefined ? length : end < 0 ? end + length : end;
    // client-go stops at the first empty slice, and drops the lists after it.
    if (from === to) break;
    const stray = from < 0 || from >= length ? from : to < 0 || to > length ? to - 1 : undefined;
    if (stray !== undefined) throw new JsonPathError(`array index out of bounds: index ${stray}, length ${length}`);
    if (from > to) throw new JsonPathError(`starting index ${from} is greater than ending index ${to}`);
    if (stride <= 0) throw new JsonPathError('step must be > 0');
    results.push(list.slice(from, to).filter((_, index) => index % stride === 0));
  }
  return results.flat();
}

function compare(left: unknown, operator: string, right: unknown): boolean {
  if (!/^([<>]=?|[=!]=)$/.test(operator)) throw new JsonPathError(`unrecognized filter operator ${operator}`);
  if (typeof left === 'object' || typeof right === 'object') throw new JsonPathError('invalid type for comparison');
  if (goType(left) !== goType(right)) throw new JsonPathError('incompatible types for comparison');
  if (operator === '==' || operator === '!=') return (left === right) === (operator === '==');
  if (typeof left === 'boolean') throw new JsonPathError('invalid type for comparison');
  if (left === right) return operator.endsWith('=');
  return (left as string | number) < (right as string | number) === operator.startsWith('<');
}

function startsWith(path: Path | undefined, name: 'range' | 'end'): boolean {
  return path?.[0]?.type === 'identifier' && path[0].name === name;
}

/** Where the range that opens at `start` ends, or the template's length if it never does. */
function endOfRange(template: Template, start: number): number {
  let depth = 0;
  for (let index = start; index < template.length; index++) {
    depth += Number(startsWith(template[index], 'range')) - Number(startsWith(template[index], 'end'));
    if (depth === 0) return index;
  }
  return template.length;
}

class Evaluation {
  readonly results: unknown[][] = [];
  readonly #allowMissing: boolean;
  #visited = 0;

  constructor(allowMissing: boolean) {
    this.#allowMissing = allowMissing;
  }

  run(template: Template, value: unknown): void {
    for (let index = 0; index < template.length; index++) {
      const path = template[index] ?? [];
      if (!startsWith(path, 'range')) this.results.push(this.#follow(path, [value]));
      else {
        const end = endOfRange(template, index);
        const body = this.#counted(template.slice(index + 1, end));
        const items = this.#follow(path, [value]);
        for (const item of items) this.run(body, item);
        // Without an {end}, client-go runs the body once more on the outer value.
        if (end < template.length) index = end;
      }
    }
  }

  #counted<T>(values: T[]): T[] {
    this.#visited += values.length + 1;
    if (this.#visited <= MAX_VISITED_VALUES) return values;
    throw new LimitError(`a JSONPath that visits more than ${MAX_VISITED_VALUES} values is not simulated`);
  }

  #follow(path: Path, start: unknown[]): unknown[] {
    return path.reduce((values, step) => this.#counted(this.#step(step, values)), start);
  }

  #step(step: Step, values: unknown[]): unknown[] {
    switch (step.type) {
      case 'text':
        return [step.value];
      case 'literal':
        return values.map(() => step.value);
      case 'field':
        return this.#field(step.name, values);
      case 'wildcard':
        return values.flatMap((value) => this.#counted(childrenOf(value)));
      case 'recursive':
        return values.flatMap((value) => this.#counted(withDescendants(value)));
      case 'slice':
        return slice(values, step);
      case 'union':
        return step.paths.flatMap((path) => this.#follow(path, values));
      case 'filter':
        return values.flatMap((list) => {
          if (Array.isArray(list)) return list.filter((item) => this.#passes(step, item));
          throw new JsonPathError(`${goText(list)} is not array or slice and cannot be filtered`);
        });
      case 'identifier':
        if (step.name === 'range') return values;
        throw new JsonPathError(
          step.name === 'end' ? 'not in range, nothing to end' : `unrecognized identifier ${step.name}`,
        );
    }
  }

  #field(name: string, values: unknown[]): unknown[] {
    const found = values
      .map((value) => (isJsonObject(value) ? lookup(value, name) : undefined))
      .filter((value) => value !== undefined);
    if (found.length === 0 && values.length > 0 && !this.#allowMissing) throw new JsonPathError(`${name} is not found`);
    return found;
  }

  #passes({ left, operator, right }: StepOf<'filter'>, item: unknown): boolean {
    if (operator === undefined) return new Evaluation(true).#follow(left, [item]).length > 0;
    const sides = [left, right].map((path) => this.#follow(path, [item]));
    for (const side of sides) {
      if (side.length === 0) return false;
      if (side.length > 1) throw new JsonPathError('can only compare one element at a time');
    }
    return compare(sides[0]?.[0], operator, sides[1]?.[0]);
  }
}

/** The values that each piece of a template gives, with a range's pieces repeated for each of its items. */
export function findResults(template: Template, value: unknown, allowMissing = true): unknown[][] {
  const evaluation = new Evaluation(allowMissing);
  evaluation.run(template, value);
  return evaluation.results;
}
