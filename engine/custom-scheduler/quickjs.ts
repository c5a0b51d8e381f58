import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';

const MIB = 2 ** 20;
const PAGE = 2 ** 16;
const MEMORY_BYTES = 32 * MIB;
/** A few hundred calls deep. More would overflow the stack of the browser's own worker first. */
const STACK_BYTES = 96 * 1024;
const INTRINSICS = { ...DefaultIntrinsics, Date: false, TypedArrays: false, Proxy: false };

// This build's memory holds about 90 kB of static data, then a stack of 5 MiB, then the heap. Between calls the
// stack holds nothing, so it is not saved. Check these two when raising the version.
const STATIC_END = MIB / 4;
const HEAP_START = 5 * MIB;

/** An instance of QuickJS's WebAssembly module. */
export class QuickJS {
  readonly #module: QuickJSWASMModule;
  readonly #bytes: Uint8Array;

  private constructor(module: QuickJSWASMModule, memory: WebAssembly.Memory) {
    this.#module = module;
    this.#bytes = new Uint8Array(memory.buffer);
  }

  static async load(): Promise<QuickJS> {
    // The size of the memory is the limit. QuickJS's own can take many seconds to stop a loop that allocates.
    const wasmMemory = new WebAssembly.Memory({ initial: MEMORY_BYTES / PAGE, maximum: MEMORY_BYTES / PAGE });
    return new QuickJS(await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory })), wasmMemory);
  }

  /** A global scope with the language's built-ins, less the clock. `shouldStop` is asked once in 10,000 steps. */
  newContext(shouldStop: () => boolean): QuickJSContext {
    const runtime = this.#module.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(shouldStop);
    return runtime.newContext({ intrinsics: INTRINSICS });
  }

  /** Returns a function that puts the memory back as it is now. That frees all that was made since. */
  save(): () => void {
    const bytes = this.#bytes;
    // The allocator marks the end of its heap, so the last word that is not zero lies at or beyond it.
    const words = new Uint32Array(bytes.buffer);
    let end = words.length;
    while (words[end - 1] === 0) end--;
    const [statics, heap] = [bytes.slice(0, STATIC_END), bytes.slice(HEAP_START, end * words.BYTES_PER_ELEMENT)];
    return () => {
      bytes.set(statics);
      bytes.set(heap, HEAP_START);
    };
  }
}
