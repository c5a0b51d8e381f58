import { parseArgs } from 'node:util';
import { PRESETS, type Preset } from '../cluster/presets.ts';

export const USAGE = `usage: npm run -s sim -- [--cluster ${PRESETS.join('|')}] [--seed N] [--lab CHAPTER/NAME] [-c COMMANDS | FILE.sh...]`;

export class UsageError extends Error {}

export interface Options {
  readonly preset: Preset;
  readonly seed: number | undefined;
  readonly lab: string | undefined;
  readonly commands: string | undefined;
  readonly files: readonly string[];
  readonly help: boolean;
}

const FLAGS = {
  cluster: { type: 'string' },
  lab: { type: 'string' },
  seed: { type: 'string' },
  commands: { type: 'string', short: 'c' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

export function parseOptions(args: string[]): Options {
  const { values, positionals: files } = parseFlags(args);
  const preset = PRESETS.find((name) => name === (values.cluster ?? 'kubeadm'));
  if (!preset) throw new UsageError(`unknown cluster "${values.cluster}": choose one of ${PRESETS.join(', ')}`);
  if (values.seed !== undefined && !/^\d{1,15}$/.test(values.seed)) {
    throw new UsageError(`--seed takes a whole number of up to 15 digits, not "${values.seed}"`);
  }
  if (values.commands !== undefined && files.length > 0) throw new UsageError('give either -c or files, not both');
  if (values.lab !== undefined && (values.cluster ?? values.seed) !== undefined) {
    throw new UsageError('a lab has its own cluster and seed');
  }
  const seed = values.seed === undefined ? undefined : Number(values.seed);
  return { preset, seed, lab: values.lab, commands: values.commands, files, help: values.help };
}

function parseFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, ''));
  }
}
