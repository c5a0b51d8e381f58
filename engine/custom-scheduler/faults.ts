import type { Fault } from '../scheduler/decision.ts';

const runaway = (message: string): Fault => ({ message, isRunaway: true });

export const NO_FUNCTION: Fault = { message: 'the code defines no function named pick, filter or score' };
export const OUT_OF_MEMORY = runaway('the code ran out of memory and was stopped');
export const CRASH = runaway('the code was nested too deeply or used too much memory, and was stopped');

/** By the message of QuickJS's error. */
const RUNAWAYS: ReadonlyMap<string, Fault> = new Map([
  // QuickJS knows only the last line that made a call or could have thrown.
  ['interrupted', runaway('the code ran too long and was stopped: is there an endless loop at or after this line?')],
  ['out of memory', OUT_OF_MEMORY],
  ['out of memory in regexp execution', OUT_OF_MEMORY],
  ['string too long', OUT_OF_MEMORY],
  ['stack overflow', runaway('the code ran out of stack and was stopped: is there endless recursion?')],
]);

const MAX_MESSAGE = 500;

/** Explains what was thrown. Only an Error knows its line, so anything else gets that of the function. */
export function faultOf(thrown: unknown, functionLine: number | undefined): Fault {
  // With no memory left to make an Error in, QuickJS throws null, or cannot describe what it threw.
  if (thrown === null || thrown === '')
    return { ...runaway('the code ran out of memory, or threw an empty value, and was stopped'), line: functionLine };
  const { name, message, stack } = Object(thrown);
  const line = Number(/scheduler\.js:(\d+)/.exec(String(stack))?.[1]) || functionLine;
  const known = name === 'InternalError' || name === 'SyntaxError' ? RUNAWAYS.get(message) : undefined;
  if (known) return { ...known, line };
  const isError = typeof name === 'string' && typeof message === 'string';
  const text = isError ? `${name}: ${message}` : typeof thrown === 'object' ? JSON.stringify(thrown) : String(thrown);
  return { message: text.slice(0, MAX_MESSAGE), line };
}
