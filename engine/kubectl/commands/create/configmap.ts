import { patternRule } from '../../../api/names.ts';
import { quote } from '../../../api/quote.ts';
import { KubectlError } from '../../errors.ts';
import { splitPair } from '../../generators/values.ts';
import type { Files } from '../../host.ts';
import { defineGenerator } from './generator.ts';

type Entry = [key: string, value: string];

const keyErrors = patternRule(
  '[-._a-zA-Z0-9]+',
  "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  'key.name',
  'KEY_NAME',
  'key-name',
);

async function readText(files: Files, path: string): Promise<string> {
  if (!(await files.typeOf(path))) throw new KubectlError(`error reading ${path}: no such file or directory`);
  return (await import('../../manifests.ts')).decodeText(path, await files.read(path));
}

async function fromFile(files: Files, source: string): Promise<Entry[]> {
  const [key, path] = splitPair(source) ?? [source.replace(/^.*\//, ''), source];
  if ((await files.typeOf(path)) !== 'directory') return [[key, await readText(files, path)]];
  if (path !== source) throw new KubectlError('cannot give a key name for a directory path');
  const entries: Entry[] = [];
  for (const name of await files.list(path)) {
    if ((await files.typeOf(`${path}/${name}`)) === 'file')
      entries.push([name, await readText(files, `${path}/${name}`)]);
  }
  return entries;
}

async function fromEnvFile(files: Files, path: string): Promise<Entry[]> {
  if ((await files.typeOf(path)) === 'directory') throw new KubectlError('env config file cannot be a directory');
  const lines = (await readText(files, path)).split(/\r?\n/).map((line) => line.trimStart());
  return lines.filter((line) => line && !line.startsWith('#')).map((line) => splitPair(line) ?? [line, '']);
}

function fromLiteral(source: string): Entry {
  const pair = splitPair(source);
  if (!pair) throw new KubectlError(`invalid literal source ${source}, expected key=value`);
  return pair;
}

export const configMap = defineGenerator({
  name: 'configmap',
  aliases: ['cm'],
  summary: 'Create a ConfigMap from files or literal values.',
  usage: 'NAME [--from-file=[KEY=]PATH] [--from-literal=KEY=VALUE]',
  flags: {
    'from-file': { type: 'list', help: 'A text file, KEY=FILE, or a folder of files.' },
    'from-literal': { type: 'array', help: 'One entry, as KEY=VALUE.' },
    'from-env-file': { type: 'list', help: 'A file of KEY=VALUE lines.' },
  },
  failureNoun: 'configmap',
  async generate({ flags, host: { files } }, name) {
    const { 'from-file': paths, 'from-literal': literals, 'from-env-file': envPaths } = flags;
    if (envPaths.length > 0 && paths.length + literals.length > 0) {
      throw new KubectlError('from-env-file cannot be combined with from-file or from-literal');
    }
    const read = [...paths.map((path) => fromFile(files, path)), ...envPaths.map((path) => fromEnvFile(files, path))];
    const data = new Map<string, string>();
    for (const [key, value] of [...(await Promise.all(read)).flat(), ...literals.map(fromLiteral)]) {
      const [problem] = keyErrors(key);
      if (problem) throw new KubectlError(`${quote(key)} is not a valid key name for a ConfigMap: ${problem}`);
      if (data.has(key)) {
        throw new KubectlError(
          `cannot add key ${quote(key)}, another key by that name already exists in Data for ConfigMap ${quote(name)}`,
        );
      }
      data.set(key, value);
    }
    return { kind: 'ConfigMap', metadata: { name }, data: Object.fromEntries(data) };
  },
});
