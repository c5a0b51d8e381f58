import { quote } from '../api/quote.ts';
import type { Kind } from '../api/types/index.ts';
import { klogLine } from '../sim/logs.ts';
import type { Invocation } from './command.ts';
import { KubectlError } from './errors.ts';
import { parseBoolean } from './flags.ts';
import { typedName } from './kinds.ts';
import { toJson } from './printers/json.ts';

export type DryRun = 'none' | 'client' | 'server';

/** Whichever of `OUTPUT_FLAGS` and `DRY_RUN_FLAG` a command takes. */
export interface PrintingFlags {
  readonly output?: string;
  readonly template?: string;
  readonly 'allow-missing-template-keys'?: boolean;
  readonly 'dry-run'?: string;
}

export type PrintingCall = Omit<Invocation, 'flags'> & { readonly flags: PrintingFlags };

/** An object, or a draft of one. */
export interface Printable {
  readonly kind: Kind;
  readonly metadata?: { readonly name?: string };
}

export const DRY_RUN_SUFFIX: Readonly<Record<DryRun, string>> = {
  none: '',
  client: ' (dry run)',
  server: ' (server dry run)',
};

const FORMATS =
  'go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml'.split(
    ',',
  );

/** The runs already told of a deprecated --dry-run, since one run asks for its mode several times. */
const warnedRuns = new WeakSet<Invocation['given']>();

export function dryRunOf({ flags, given, host, cluster }: PrintingCall): DryRun {
  const text = flags['dry-run'] ?? 'none';
  if (text === 'none' || text === 'client' || text === 'server') return text;
  const legacy = text === 'unchanged' || parseBoolean(text);
  if (legacy === undefined) {
    throw new KubectlError(`Invalid dry-run value (${text}). Must be "none", "server", or "client".`);
  }
  const mode = legacy ? 'client' : 'none';
  const typed = text === 'unchanged' ? '--dry-run is deprecated' : `--dry-run=${text} is deprecated (boolean value)`;
  const file = `helpers.go:${text === 'unchanged' ? 731 : legacy ? 745 : 748}`;
  const line = klogLine(cluster.sim.now, 'W', file, `${typed} and can be replaced with --dry-run=${mode}.`);
  if (!warnedRuns.has(given)) host.err(`${line}\n`);
  warnedRuns.add(given);
  return mode;
}

export function unknownFormat(output: string, allowed: readonly string[]): KubectlError {
  const list = [...allowed].sort().join(',');
  return new KubectlError(
    `unable to match a printer suitable for the output format ${quote(output)}, allowed formats are: ${list}`,
  );
}

/** Splits `jsonpath={.a}` into the format and its argument. */
export function splitFormat(output: string): [format: string, argument: string] {
  const at = output.indexOf('=');
  return at < 0 ? [output, ''] : [output.slice(0, at), output.slice(at + 1)];
}

/** Turns any value into the text of `-o json`, `yaml` or a template. An unknown format's error also lists `others`. */
export async function dataFormatter(
  call: PrintingCall,
  others: readonly string[] = [],
): Promise<(value: unknown) => string> {
  const { output = '', template = '' } = call.flags;
  const [format, argument] = splitFormat(output || 'go-template');
  if (output.toLowerCase() === 'json') return (value) => `${toJson(value, 4)}\n`;
  if (output.toLowerCase() === 'yaml') {
    const { toYaml } = await import('../api/manifest/write.ts');
    let count = 0;
    return (value) => `${count++ > 0 ? '---\n' : ''}${toYaml(value)}`;
  }
  if (/^jsonpath(-as-json|-file)?$/.test(format)) {
    return (await import('./printers/jsonpath.ts')).jsonPathFormatter(call, format, template || argument);
  }
  if (/^(go-template(-file)?|template(file)?)$/.test(format)) {
    return (await import('./printers/go-template.ts')).goTemplateFormatter(call, format, template || argument);
  }
  throw unknownFormat(output, [...FORMATS, ...others]);
}

/**
 * How a command that writes reports each object: `pod/web created (dry run)`, or what `-o` asks for.
 * Make it before the first write, so that a bad `-o` changes nothing.
 */
export async function resultPrinter(call: PrintingCall): Promise<(object: Printable, operation: string) => void> {
  const { host, flags } = call;
  const suffix = DRY_RUN_SUFFIX[dryRunOf(call)];
  if (flags.output?.toLowerCase() === 'name') return (object) => host.out(`${typedName(object)}\n`);
  if (!flags.output && !flags.template) {
    return (object, operation) => host.out(`${typedName(object)} ${operation}${suffix}\n`);
  }
  const format = await dataFormatter(call);
  return (object) => host.out(format(object));
}
