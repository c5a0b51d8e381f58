import { getSystemErrorMap, parseArgs } from 'node:util';
import { PRESETS, type Preset } from '../cluster/presets.ts';

export const USAGE = `usage: sim [--cluster ${PRESETS.join('|')} | --import FILE] [--seed N] [--lab CHAPTER/NAME] [-c COMMANDS | FILE.sh...]`;

export class UsageError extends Error {}

export function cannotRead(path: string, error: unknown): UsageError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new UsageError(`cannot read ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
}

export interface Options {
  readonly preset: Preset;
  /** The path of a real cluster's dump, which takes the preset's place. */
  readonly dump: string | undefined;
  readonly seed: number | undefined;
  readonly lab: string | undefined;
  readonly commands: string | undefined;
  readonly files: readonly string[];
  readonly help: boolean;
}

const FLAGS = {
  cluster: { type: 'string' },
  import: { type: 'string' },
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
  if (values.import !== undefined && (values.cluster ?? values.lab) !== undefined) {
    throw new UsageError('--import brings its own cluster');
  }
  const seed = values.seed === undefined ? undefined : Number(values.seed);
  return { preset, dump: values.import, seed, lab: values.lab, commands: values.commands, files, help: values.help };
}

function parseFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, ''));
  }
}
