import type { LoopKind } from './devices.ts';
import { type Command, nodesOf, plainText, type SimpleCommand } from './syntax.ts';

type Loop = Extract<Command, { type: 'While' | 'Until' | 'For' | 'CStyleFor' }>;

const CONSTANT_TESTS = new Set(['true', 'false', ':']);

export const isLoop = (command: Command): command is Loop =>
  ['While', 'Until', 'For', 'CStyleFor'].includes(command.type);

/** How likely a loop is to end, going by its text. That decides how many turns it is given. */
export function loopKind(loop: Loop): LoopKind {
  if (loop.type === 'For') return 'finite';
  if (loop.type === 'CStyleFor') return !loop.condition ? 'endless' : loop.update ? 'finite' : 'conditional';
  const names = nodesOf(loop.condition)
    .filter((node): node is SimpleCommand => node.type === 'SimpleCommand')
    .map(({ name }) => plainText(name) ?? '');
  if (names.includes('read')) return 'finite';
  return names.length > 0 && names.every((name) => CONSTANT_TESTS.has(name)) ? 'endless' : 'conditional';
}
