import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from 'quickjs-emscripten-core';
import type { Fault } from '../scheduler/decision.ts';
import { CRASH, faultOf, NO_FUNCTION, OUT_OF_MEMORY } from './faults.ts';
import { type Answer, HARNESS } from './harness.ts';
import { CODE_KEY } from './source.ts';

const PAGES = 512;
/** The size that QuickJS is built to start in, so all its state after loading lies within it. */
const FIRST_BYTES = 16 * 2 ** 20;
const STACK_BYTES = 96 * 1024;
/** QuickJS asks whether to stop once in 10,000 steps. */
const MAX_POLLS = 100;
/** A large cluster earns a poll more for this much input. */
const INPUT_PER_POLL = 2000;
/** The one limit that depends on the machine, for loops of built-in calls that are slow and count as one step each. */
const MAX_MILLISECONDS = 1000;
const INTRINSICS = { ...DefaultIntrinsics, Date: false, TypedArrays: false, Proxy: false };

export type Run = { readonly logs: readonly string[] } & ({ readonly answer: Answer } | { readonly fault: Fault });

interface Instance {
  readonly quickJS: QuickJSWASMModule;
  /** Puts the memory back as it was after loading. */
  wipe(): void;
}

async function instantiate(): Promise<Instance> {
  // QuickJS's own memory limit miscounts in WebAssembly, so the memory itself is the limit.
  const wasmMemory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  const quickJS = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  const bytes = new Uint8Array(wasmMemory.buffer);
  const clean = bytes.slice(0, FIRST_BYTES);
  return { quickJS, wipe: () => bytes.set(clean) };
}

/** Runs a reader's code in QuickJS, which is given nothing but its input. Each run has a runtime of its own. */
export class Sandbox {
  #instance: Instance;
  readonly #onRun: (isRunning: boolean) => void;

  private constructor(instance: Instance, onRun: (isRunning: boolean) => void) {
    this.#instance = instance;
    this.#onRun = onRun;
  }

  static async load(onRun: (isRunning: boolean) => void): Promise<Sandbox> {
    return new Sandbox(await instantiate(), onRun);
  }

  /** `input` is the JSON of a pod and the nodes. Without it, only the code's top level runs. */
  run(code: string, input = '', seed = 0): Run {
    const logs: string[] = [];
    this.#onRun(true);
    try {
      const scope = new Scope();
      const result = evaluate(this.#newContext(scope, input), scope, { code, input, seed, logs });
      // What ran out of memory or stack cannot be trusted to free itself.
      if ('fault' in result && result.fault.isRunaway) this.#instance.wipe();
      else scope.dispose();
      return { logs, ...result };
    } catch (error) {
      if (!(error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) throw error;
      // The wiped instance works, but has lost some of its stack for good, so another takes over.
      this.#instance.wipe();
      void instantiate().then((instance) => {
        this.#instance = instance;
      });
      return { logs, fault: CRASH };
    } finally {
      this.#onRun(false);
    }
  }

  #newContext(scope: Scope, input: string): QuickJSContext {
    const runtime = scope.manage(this.#instance.quickJS.newRuntime());
    const deadline = performance.now() + MAX_MILLISECONDS;
    let polls = MAX_POLLS + input.length / INPUT_PER_POLL;
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => polls-- < 0 || performance.now() > deadline);
    return scope.manage(runtime.newContext({ intrinsics: INTRINSICS }));
  }
}

interface Call {
  readonly code: string;
  readonly input: string;
  readonly seed: number;
  readonly logs: string[];
}

function evaluate(vm: QuickJSContext, scope: Scope, call: Call): { answer: Answer } | { fault: Fault } {
  const keep = (handle: QuickJSHandle): QuickJSHandle => scope.manage(handle);
  /** Where the function that is running begins. */
  let line: number | undefined;
  const print = vm.newFunction('print', (text) => void call.logs.push(vm.getString(text)));
  const enter = vm.newFunction('enter', (at) => {
    line = vm.getNumber(at) || undefined;
  });
  const fail = (error: QuickJSHandle) => ({ fault: faultOf(vm.dump(keep(error)), line) });

  const harness = keep(vm.unwrapResult(vm.evalCode(HARNESS, 'harness', { type: 'global' })));
  const start = keep(
    vm.unwrapResult(vm.callFunction(harness, vm.undefined, keep(print), keep(vm.newNumber(call.seed)))),
  );
  const args = [keep(vm.newString(call.input)), keep(enter)];
  const defined = vm.evalCode(call.code, CODE_KEY, { type: 'global' });
  if (defined.error) return fail(defined.error);
  keep(defined.value);
  const result = vm.callFunction(start, vm.undefined, args);
  if (result.error) return fail(result.error);
  const text = vm.getString(keep(result.value));
  if (text === '') return { fault: { ...OUT_OF_MEMORY, line } };
  const answer: Answer = JSON.parse(text);
  return answer.rule ? { answer } : { fault: NO_FUNCTION };
}
