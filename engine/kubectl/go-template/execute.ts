import { isJsonObject } from '../../api/manifest/json.ts';
import { lookup } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';
import { LimitError } from '../../sim/simulation.ts';
import { goText, sortedEntries } from '../jsonpath/go-values.ts';
import { CallError, FUNCTIONS, isTrue } from './functions.ts';
import type { Block, Command, Operand, Part, Pipeline, Place } from './parse.ts';

export class ExecutionError extends Error {
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

/** Steps and characters together. Nested ranges multiply, and a variable can double at each step. */
const MAX_WORK = 20_000_000;

/** One run of a template on one value. */
export class Execution {
  /** What has been printed, even if the run then fails. */
  output = '';
  readonly #allowMissing: boolean;
  /** The innermost last. */
  readonly #variables: { name: string; value: unknown }[];
  #work = 0;

  constructor(value: unknown, allowMissing: boolean) {
    this.#allowMissing = allowMissing;
    this.#variables = ['$', '.'].map((name) => ({ name, value }));
  }

  run(parts: readonly Part[]): void {
    for (const part of parts) {
      if (typeof part === 'string') this.output += this.#counted(part);
      else if (part.type !== 'action') this.#scoped(() => this.#block(part));
      else {
        const value = this.#pipeline(part.pipeline);
        if (part.pipeline.variables.length === 0) this.output += this.#counted(goText(value ?? '<no value>'));
      }
    }
  }

  #counted<T>(value: T): T {
    this.#work += 10 + (typeof value === 'string' ? value.length : 0);
    if (this.#work <= MAX_WORK) return value;
    throw new LimitError('a Go template that loops or prints this much is not simulated');
  }

  #scoped(run: () => void): void {
    const outer = this.#variables.length;
    run();
    this.#variables.length = outer;
  }

  #variable(name: string): { value: unknown } {
    return this.#variables.findLast((each) => each.name === name) ?? { value: undefined };
  }

  #assign({ variables, reassigns }: Pipeline, values: readonly unknown[]): void {
    for (const [index, name] of variables.entries()) {
      const value = values.at(index - variables.length);
      if (reassigns) this.#variable(name).value = value;
      else this.#variables.push({ name, value });
    }
  }

  #block({ type, pipeline, body, otherwise }: Block): void {
    const value = this.#pipeline(pipeline);
    if (type === 'range' && (typeof value === 'string' || typeof value === 'boolean')) {
      throw new ExecutionError(`range can't iterate over ${value}`, pipeline.commands.at(-1)?.operands.at(-1) as Place);
    }
    if (type !== 'if' && isTrue(value)) this.#variables.push({ name: '.', value });
    if (type !== 'range' || !isTrue(value)) {
      this.run(isTrue(value) ? body : otherwise);
      return;
    }
    for (const [key, item] of entriesOf(value as object | number | bigint)) {
      this.#scoped(() => {
        this.#assign(pipeline, [key, item]);
        this.#variables.push({ name: '.', value: this.#counted(item) });
        this.run(body);
      });
    }
  }

  #pipeline(pipeline: Pipeline): unknown {
    const [value] = pipeline.commands.reduce<unknown[]>((piped, command) => [this.#command(command, piped)], []);
    this.#assign(pipeline, [value]);
    return value;
  }

  /** `piped` holds the value from the command before, if there is one. */
  #command(command: Command, piped: readonly unknown[]): unknown {
    const [head, ...rest] = command.operands;
    const count = rest.length + piped.length;
    if (head.type !== 'function') {
      if (count === 0) return this.#operand(head);
      const field = head.fields.at(-1);
      const problem = field
        ? `${field} is not a method but has arguments`
        : `can't give argument to non-function ${head.text}`;
      throw new ExecutionError(problem, head);
    }
    const { needs = 1, takesMore, call } = lookup(FUNCTIONS, head.name) ?? { takesMore: true };
    if (takesMore ? count < needs : count !== needs) {
      const want = takesMore ? `at least ${needs}` : needs;
      throw new ExecutionError(`wrong number of args for ${head.name}: want ${want} got ${count}`, head);
    }
    if (!call) return this.#firstThatIs(head.name === 'or', rest, piped);
    try {
      return this.#counted(call(...rest.map((operand) => this.#operand(operand)), ...piped));
    } catch (error) {
      throw error instanceof CallError
        ? new ExecutionError(`error calling ${head.name}: ${error.message}`, command)
        : error;
    }
  }

  /** `or` and `and` give the argument that decides, or else the last. */
  #firstThatIs(truth: boolean, operands: readonly Operand[], piped: readonly unknown[]): unknown {
    let value: unknown;
    for (const operand of operands) {
      value = this.#operand(operand);
      if (isTrue(value) === truth) return value;
    }
    return piped.length > 0 ? piped[0] : value;
  }

  #operand(operand: Operand): unknown {
    return this.#counted(
      operand.fields.reduce((value, name) => this.#field(value, name, operand), this.#term(operand)),
    );
  }

  #term(operand: Operand): unknown {
    if (operand.type === 'constant') return operand.value;
    if (operand.type === 'group') return this.#pipeline(operand.pipeline);
    return operand.type === 'variable'
      ? this.#variable(operand.name).value
      : this.#command({ ...operand, operands: [operand] }, []);
  }

  #field(value: unknown, name: string, place: Place): unknown {
    if (value === null) throw new ExecutionError(`nil pointer evaluating interface {}.${name}`, place);
    if (value !== undefined && !isJsonObject(value)) {
      throw new ExecutionError(`can't evaluate field ${name} in type interface {}`, place);
    }
    const found = lookup(value, name);
    if (found !== undefined || this.#allowMissing) return found;
    throw new ExecutionError(`map has no entry for key ${quote(name)}`, place);
  }
}

function* entriesOf(value: object | number | bigint): Iterable<[key: unknown, item: unknown]> {
  if (typeof value !== 'object') for (let index = 0n; index < value; index++) yield [index, index];
  else if (Array.isArray(value)) for (const [index, item] of value.entries()) yield [BigInt(index), item];
  else yield* sortedEntries(value);
}
