// Whatever the real kubectl has either works here or says that it is not simulated. None of it is called a typo.
import { describe, expect, it } from 'vitest';
import { createCluster } from '../cluster/presets.ts';
import { GLOBAL_FLAGS } from './common-flags.ts';
import { findCommand } from './find-command.ts';
import { REAL_COMMANDS } from './generated/catalog.ts';
import { inGroup } from './kinds.ts';
import { servedTypes } from './served-types.ts';
import { testKubectl } from './testing.ts';

const NOT_SIMULATED = { status: 1, err: expect.stringContaining('is not simulated') };
const words = (text) => text.split(' ').filter(Boolean);
const kubectl = testKubectl(createCluster('bare'));

async function simulated(path) {
  const { command, next } = await findCommand(path);
  return next === undefined ? command : undefined;
}

describe.each(Object.entries(REAL_COMMANDS).filter(([path]) => path !== ''))('kubectl %s', (name, real) => {
  const path = words(name);

  it('has help in all three ways, or is not simulated', async () => {
    const help = (await simulated(path)) && { status: 0, out: expect.stringContaining(`\n  kubectl ${name} `) };
    for (const line of [`${name} --help`, `${name} -h`, `help ${name}`]) {
      expect(await kubectl(line), line).toMatchObject(help ?? NOT_SIMULATED);
    }
    if (!help) expect(await kubectl(path)).toMatchObject(NOT_SIMULATED);
  });

  it('takes each real flag, or says that it is not simulated', async () => {
    const command = await simulated(path);
    const declared = Object.entries({ ...GLOBAL_FLAGS, ...command?.flags }).flatMap(([long, { short }]) => [
      `--${long}`,
      `-${short}`,
    ]);
    // A command's own --namespace hides the global one, and -n with it.
    const inherited = words(REAL_COMMANDS[''].flags).filter((flag) => flag !== '-n' || !command?.flags?.namespace);
    for (const flag of [...words(real.flags), ...inherited]) {
      const { err } = await kubectl([...path, '--help', flag, '0']);
      if (command && declared.includes(flag)) expect(err, flag).toBe('');
      else expect(err, flag).toContain('is not simulated');
    }
  });

  it('knows every other name of its subcommands', async () => {
    for (const word of words(real.commands)) {
      const { err, out } = await kubectl([...path, word, '--help']);
      if (err) expect(err, word).toContain('is not simulated');
      else expect(out, word).not.toBe((await kubectl([...path, '--help'])).out);
    }
  });

  it('calls a flag that does not exist unknown', async () => {
    const err = `error: unknown flag: --nonesuch\nSee 'kubectl ${name} --help' for usage.\n`;
    expect(await kubectl([...path, '--nonesuch'])).toMatchObject((await simulated(path)) ? { err } : NOT_SIMULATED);
  });
});

it.each(words(REAL_COMMANDS[''].flags))('never blames the verb for %s before it', async (flag) => {
  const isSimulated = flag === '-n' || flag.slice(2) in GLOBAL_FLAGS;
  const lines = isSimulated ? [`${flag} 0 get po -h`] : [`${flag} 0 get po`, `${flag}=0 get po`];
  if (!isSimulated && flag.startsWith('--')) lines.push(`${flag} get po`);
  for (const line of lines)
    expect(await kubectl(line), line).toMatchObject(isSimulated ? { status: 0 } : NOT_SIMULATED);
});

it('says that each real type is not simulated, by any of its names', async () => {
  const types = (await servedTypes()).filter(({ isSimulated }) => !isSimulated);
  expect(types.length).toBeGreaterThan(30);
  for (const { kind, apiVersion, plural, shortNames } of types) {
    const qualified = inGroup(plural, apiVersion);
    const versioned = inGroup(`${plural}.${apiVersion.split('/').at(-1)}`, apiVersion);
    // These names mean the core Event.
    const short = kind === 'Event' ? [] : [kind, plural, ...shortNames];
    const lines = [
      ...[qualified, ...short].flatMap((type) => [`get ${type}`, `describe ${type}/x`]),
      ...short.map((type) => `explain ${type}`),
      `explain ${plural} --api-version=${apiVersion}`,
      `delete ${qualified} x`,
      ...(apiVersion === 'v1' ? [] : [`get ${versioned}`]),
    ];
    for (const line of lines) expect(await kubectl(line), line).toMatchObject(NOT_SIMULATED);
    const manifest = JSON.stringify({ apiVersion, kind, metadata: { name: 'x' } });
    expect(await kubectl('apply -f -', manifest), manifest).toMatchObject(NOT_SIMULATED);
  }
  expect(await kubectl('get api-extensions')).toMatchObject(NOT_SIMULATED);
});

it('answers help on a word that is no command as kubectl does', async () => {
  expect(await kubectl('help gte')).toMatchObject({
    status: 0,
    err: expect.stringMatching(/^Unknown help topic \[`gte`\]\n/),
  });
});
