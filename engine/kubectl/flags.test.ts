import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FlagError, parseArguments } from './flags.ts';

const FLAGS = {
  output: { type: 'string', short: 'o' },
  'all-namespaces': { type: 'boolean', short: 'A' },
  replicas: { type: 'int', default: 1 },
  timeout: { type: 'duration' },
  labels: { type: 'list', short: 'L' },
  env: { type: 'array' },
  'dry-run': { type: 'string', bare: 'unchanged' },
};
const parse = (line) => parseArguments(line.split(' '), FLAGS);

it.each([
  ['-oyaml', { output: 'yaml' }],
  ['-o=a=b', { output: 'a=b' }],
  ['--output -A', { output: '-A', 'all-namespaces': false }],
  ['-Aowide', { output: 'wide', 'all-namespaces': true }],
  ['--all_namespaces -A=false', { 'all-namespaces': false }],
  ['-o json -o yaml', { output: 'yaml', replicas: 1 }],
  ['--replicas 010 --timeout=1m30s', { replicas: 8, timeout: 90_000 }],
  ['-La,b -L "c,d" --env a,b --env c', { labels: ['a', 'b', 'c,d'], env: ['a,b', 'c'] }],
])('reads %s', (line, flags) => expect(parse(line).flags).toMatchObject(flags));

it('never gives the next word to a flag whose value is optional', () => {
  expect(parse('--dry-run client')).toMatchObject({ flags: { 'dry-run': 'unchanged' }, args: ['client'] });
});

it('takes all that follows -- as arguments', () => {
  expect(parse('web - -- sh -o --')).toMatchObject({ args: ['web', '-', 'sh', '-o', '--'], dashAt: 2 });
});

it.each([
  ['--constructor', 'unknown flag: --constructor'],
  ['-AZx', "unknown shorthand flag: 'Z' in -Zx"],
  ['-o', "flag needs an argument: 'o' in -o"],
  ['--output', 'flag needs an argument: --output'],
  ['---x', 'bad flag syntax: ---x'],
  ['--replicas=two', 'invalid argument "two" for "--replicas" flag: strconv.ParseInt: parsing "two": invalid syntax'],
  ['--timeout=30', 'invalid argument "30" for "--timeout" flag: time: missing unit in duration "30"'],
])('refuses %s', (line, message) => expect(() => parse(line)).toThrow(message));

it('fails on any line only with a FlagError', () => {
  const piece = fc.constantFrom(
    '-',
    '--',
    'o',
    'A',
    'L',
    '=',
    'replicas',
    'timeout',
    '__proto__',
    '0x',
    '1',
    '"',
    ',',
    ' ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      try {
        expect(parse(pieces.join('')).flags.replicas).not.toBeNaN();
      } catch (error) {
        expect(error).toBeInstanceOf(FlagError);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
