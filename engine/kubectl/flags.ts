import { parseDuration } from '../api/duration.ts';
import { lookup } from '../api/objects.ts';
import { quote } from '../api/quote.ts';
import { parseInt64 } from '../api/selectors.ts';

interface ValueOfType {
  boolean: boolean;
  string: string;
  int: number;
  /** In milliseconds. */
  duration: number;
  /** Repeatable, and each value splits at commas (pflag's StringSlice). */
  list: string[];
  /** Repeatable, and each value is taken whole (pflag's StringArray). */
  array: string[];
}

export interface Flag {
  readonly type: keyof ValueOfType;
  readonly short?: string;
  readonly help: string;
  /** Without one, an absent flag is false, empty or zero. */
  readonly default?: boolean | string | number;
  /** The value of a bare `--flag`. Such a flag takes any other value only after `=`. */
  readonly bare?: string;
}

/** By long name. */
export type Flags = Readonly<Record<string, Flag>>;
export type FlagValues<F extends Flags> = { readonly [Name in keyof F]: ValueOfType[F[Name]['type']] };

export interface ParsedArguments<F extends Flags> {
  readonly flags: FlagValues<F>;
  readonly given: ReadonlySet<string>;
  readonly args: string[];
  readonly dashAt: number | undefined;
}

export class FlagError extends Error {
  /** The flag with its dashes, when the fault is that the command does not declare it. */
  readonly unknown: string | undefined;

  constructor(message: string, unknown?: string) {
    super(message);
    this.unknown = unknown;
  }
}

/** Go's ParseBool. */
export function parseBoolean(text: string): boolean | undefined {
  if (/^(1|t|T|true|TRUE|True)$/.test(text)) return true;
  return /^(0|f|F|false|FALSE|False)$/.test(text) ? false : undefined;
}

/** Go's ParseInt with the base taken from the prefix, so that `010` is eight. */
function parseInteger(text: string): number {
  const [, sign, digits] = /^([+-]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|[1-9]\d*|0)$/i.exec(text) ?? [];
  const value = digits && parseInt64(`${sign}${BigInt(digits.replace(/^0(?=\d)/, '0o'))}`);
  if (typeof value === 'bigint') return Number(value);
  throw new Error(`strconv.ParseInt: parsing ${quote(text)}: ${digits ? 'value out of range' : 'invalid syntax'}`);
}

/** A list is one line of CSV, in which double quotes protect a comma. */
function splitList(text: string): string[] {
  const fields = text === '' ? [] : [...`,${text}`.matchAll(/,(?:"((?:[^"]|"")*)"(?=,|$)|([^,]*))/g)];
  return fields.map(([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain);
}

type Value = ValueOfType[keyof ValueOfType];

function readValue({ type }: Flag, text: string, previous: Value | undefined): Value {
  switch (type) {
    case 'string':
      return text;
    case 'int':
      return parseInteger(text);
    case 'duration':
      return parseDuration(text);
    case 'list':
    case 'array':
      return [...(previous as string[]), ...(type === 'list' ? splitList(text) : [text])];
    case 'boolean': {
      const value = parseBoolean(text);
      if (value === undefined) throw new Error(`strconv.ParseBool: parsing ${quote(text)}: invalid syntax`);
      return value;
    }
  }
}

function initialValue(flag: Flag): Value {
  return flag.default ?? { boolean: false, string: '', int: 0, duration: 0, list: [], array: [] }[flag.type];
}

/** What a flag means when it stands alone; undefined if it takes the next argument. */
export function bareValue(flag: Flag): string | undefined {
  return flag.type === 'boolean' ? 'true' : flag.bare;
}

/** Reads a command line as pflag does. */
export function parseArguments<F extends Flags>(argv: readonly string[], declared: F): ParsedArguments<F> {
  const entries = Object.entries(declared);
  const values = Object.fromEntries(entries.map(([name, flag]) => [name, initialValue(flag)]));
  const given = new Set<string>();
  const args: string[] = [];
  const rest = [...argv].reverse();
  let dashAt: number | undefined;

  function set(name: string, flag: Flag, text: string): void {
    try {
      values[name] = readValue(flag, text, values[name]);
      given.add(name);
    } catch (error) {
      const label = flag.short ? `-${flag.short}, --${name}` : `--${name}`;
      throw new FlagError(`invalid argument ${quote(text)} for "${label}" flag: ${(error as Error).message}`);
    }
  }

  function readLong(arg: string): void {
    const [, typed, attached] = /^--([^-=][^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
    if (typed === undefined) throw new FlagError(`bad flag syntax: ${arg}`);
    const name = typed.replaceAll('_', '-');
    const flag = lookup(declared, name);
    if (!flag) throw new FlagError(`unknown flag: --${typed}`, `--${name}`);
    const text = attached ?? bareValue(flag) ?? rest.pop();
    if (text === undefined) throw new FlagError(`flag needs an argument: ${arg}`);
    set(name, flag, text);
  }

  /** Reads the first of a run of letters, and returns those that remain. */
  function readShort(letters: string): string {
    const [letter, tail] = [letters.charAt(0), letters.slice(1)];
    const [name, flag] = entries.find(([, { short }]) => short === letter) ?? [];
    if (!name || !flag) throw new FlagError(`unknown shorthand flag: '${letter}' in -${letters}`, `-${letter}`);
    const attached = /^=./s.test(tail) ? tail.slice(1) : undefined;
    const bare = attached === undefined ? bareValue(flag) : undefined;
    const text = attached ?? bare ?? (tail || rest.pop());
    if (text === undefined) throw new FlagError(`flag needs an argument: '${letter}' in -${letters}`);
    set(name, flag, text);
    return bare === undefined ? '' : tail;
  }

  for (let arg = rest.pop(); arg !== undefined; arg = rest.pop()) {
    if (dashAt !== undefined || arg === '-' || !arg.startsWith('-')) args.push(arg);
    else if (arg === '--') dashAt = args.length;
    else if (arg.startsWith('--')) readLong(arg);
    else for (let letters = arg.slice(1); letters !== ''; ) letters = readShort(letters);
  }
  return { flags: values as FlagValues<F>, given, args, dashAt };
}
