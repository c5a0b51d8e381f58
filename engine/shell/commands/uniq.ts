import { textOf } from '../devices.ts';
import type { HostCommand } from '../host.ts';
import { withoutFalseTypos } from '../text-tools.ts';

const COUNT_WIDTH = 7;

/** just-bash's `uniq`, with counts padded as GNU's are. */
export const uniq: HostCommand = async (args, host) => {
  const { stdout, stderr, exitCode } = await host.runOriginal(args);
  const text = textOf(stdout);
  const counts = args.some((arg) => /^(-[a-z]*c|--count$)/.test(arg));
  host.out(counts ? text.replace(/^ *(\d+)/gm, (_, count: string) => count.padStart(COUNT_WIDTH)) : text);
  host.err(withoutFalseTypos(stderr));
  return exitCode;
};
