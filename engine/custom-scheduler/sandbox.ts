import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Fault } from '../scheduler/decision.ts';
import { CRASH, faultOf, NO_FUNCTION, OUT_OF_MEMORY } from './faults.ts';
import { type Answer, HARNESS } from './harness.ts';
import { QuickJS } from './quickjs.ts';
import { CODE_KEY } from './source.ts';

/** A million steps. */
const MAX_POLLS = 100;
/** A large cluster earns a poll more for this much input. */
const INPUT_PER_POLL = 2000;
/** The one limit that depends on the machine, for loops whose steps are each slow. */
const MAX_MILLISECONDS = 500;

type Result = { readonly answer: Answer } | { readonly fault: Fault };
export type Run = Result & { readonly logs: readonly string[] };

/** A context in which the harness has run, and the way back to that moment. */
interface Prepared {
  readonly quickJS: QuickJS;
  readonly vm: QuickJSContext;
  readonly start: QuickJSHandle;
  readonly restore: () => void;
}

/**
 * Runs a reader's code in QuickJS, which is given nothing but its input. After each run the memory is put back, which
 * is quicker than making a new context, and works whatever state the code left it in. So no handle is ever disposed.
 */
export class Sandbox {
  readonly #onRun: (isRunning: boolean) => void;
  #prepared: Prepared;
  #logs: string[] = [];
  /** Where the reader's function that is running begins. */
  #line: number | undefined;
  #polls = 0;
  #deadline = 0;

  private constructor(quickJS: QuickJS, onRun: (isRunning: boolean) => void) {
    this.#onRun = onRun;
    this.#prepared = this.#prepare(quickJS);
  }

  static async load(onRun: (isRunning: boolean) => void): Promise<Sandbox> {
    return new Sandbox(await QuickJS.load(), onRun);
  }

  /** `input` is the JSON of a pod and the nodes. Without it, only the code's top level runs. */
  run(code: string, input = '', seed = 0): Run {
    const logs: string[] = [];
    this.#logs = logs;
    this.#line = undefined;
    this.#polls = MAX_POLLS + input.length / INPUT_PER_POLL;
    this.#deadline = performance.now() + MAX_MILLISECONDS;
    this.#onRun(true);
    try {
      return { logs, ...this.#evaluate(code, input, seed) };
    } catch (error) {
      // The host's own stack overflowed (an InternalError in Firefox), or the WebAssembly trapped.
      if (!['RangeError', 'InternalError', 'RuntimeError'].includes((error as Error).name)) throw error;
      this.#recover();
      return { logs, fault: { ...CRASH, line: this.#line } };
    } finally {
      this.#prepared.restore();
      this.#onRun(false);
    }
  }

  #prepare(quickJS: QuickJS): Prepared {
    this.#polls = this.#deadline = Number.POSITIVE_INFINITY;
    const vm = quickJS.newContext(() => this.#polls-- < 0 || performance.now() > this.#deadline);
    const print = vm.newFunction('print', (text) => void this.#logs.push(vm.getString(text)));
    const enter = vm.newFunction('enter', (line) => {
      this.#line = vm.getNumber(line) || undefined;
    });
    const harness = vm.unwrapResult(vm.evalCode(HARNESS, 'harness', { type: 'global' }));
    const start = vm.unwrapResult(vm.callFunction(harness, vm.undefined, print, enter));
    return { quickJS, vm, start, restore: quickJS.save() };
  }

  /** A crash loses part of the instance's stack for good. A new context makes do until a new instance is ready. */
  #recover(): void {
    const { quickJS, restore } = this.#prepared;
    restore();
    this.#prepared = this.#prepare(quickJS);
    void QuickJS.load().then((fresh) => {
      this.#prepared = this.#prepare(fresh);
    });
  }

  #evaluate(code: string, input: string, seed: number): Result {
    const { vm, start } = this.#prepared;
    const fail = (error: QuickJSHandle): Result => ({ fault: faultOf(vm.dump(error), this.#line) });
    const text = vm.newString(input);
    const ask = vm.unwrapResult(vm.callFunction(start, vm.undefined, vm.newNumber(seed)));
    const defined = vm.evalCode(code, CODE_KEY, { type: 'global' });
    if (defined.error) return fail(defined.error);
    const result = vm.callFunction(ask, vm.undefined, text);
    if (result.error) return fail(result.error);
    const json = vm.getString(result.value);
    if (json === '') return { fault: { ...OUT_OF_MEMORY, line: this.#line } };
    const answer: Answer = JSON.parse(json);
    return answer.rule ? { answer } : { fault: NO_FUNCTION };
  }
}
