import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { isJsonObject, type JsonObject } from '../api/manifest/json.ts';
import { MAX_FILE_BYTES, tooLarge } from '../api/manifest/limits.ts';
import { eachDocument, ManifestSyntaxError } from '../api/manifest/read.ts';
import { compareStrings } from '../api/objects.ts';
import { quote } from '../api/quote.ts';
import { KubectlError, notSimulated } from './errors.ts';
import { glob } from './glob.ts';
import type { Files, Host } from './host.ts';
import { type Manifest, recognise, typeMetaProblem } from './recognise.ts';

export type { Manifest };

export interface ManifestOptions {
  readonly filenames: readonly string[];
  readonly recursive?: boolean;
  /** Checks for apiVersion and kind first, as the commands with a `--validate` flag do. */
  readonly validate?: boolean;
  /** Receives each document that cannot be used, so that the others go on. Without it they are thrown. */
  readonly fail?: (error: Error) => void;
  /** Receives each file's text, by source. */
  readonly texts: Map<string, string>;
}

/** The objects that `-f` names, with Lists unpacked. */
export async function readManifests(host: Host, options: ManifestOptions): Promise<Manifest[]> {
  const entries = await readEntries(host, options);
  const errors = entries.filter((entry) => entry instanceof Error);
  if (options.fail) errors.forEach(options.fail);
  else if (errors.length > 0) throw new AggregateError(errors);
  return entries.filter((entry): entry is Manifest => !(entry instanceof Error));
}

/** An error stands in for each document that cannot be used. */
async function readEntries(host: Host, options: ManifestOptions): Promise<(Manifest | Error)[]> {
  const entries: (Manifest | Error)[] = [];
  for (const path of await expandPaths(host.files, options)) {
    const source = path === '-' ? 'STDIN' : path;
    const text = decodeText(source, path === '-' ? host.stdin : await host.files.read(path));
    options.texts.set(source, text);
    try {
      for (const document of eachDocument(text)) {
        const problem = options.validate && typeMetaProblem([document, ...(itemsOf(document) ?? [])]);
        if (problem) {
          const advice = 'if you choose to ignore these errors, turn validation off with --validate=false';
          entries.push(
            new KubectlError(`error validating ${quote(source)}: error validating data: ${problem}; ${advice}`),
          );
          break;
        }
        for (const raw of flatten(document)) {
          const entry = recognise(raw, source, raw !== document);
          entries.push(entry instanceof Promise ? await entry : entry);
        }
      }
    } catch (error) {
      if (!(error instanceof ManifestSyntaxError)) throw error;
      entries.push(new KubectlError(`error parsing ${source}: ${error.message}`, { cause: error }));
    }
  }
  return entries;
}

export function decodeText(source: string, bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) throw new KubectlError(tooLarge(source));
  return legacyHookDecode(bytes);
}

/** The items of a typed list such as a PodList may leave out their kind. */
function itemsOf(document: unknown): unknown[] | undefined {
  if (!isJsonObject(document) || typeof document.kind !== 'string' || !('items' in document)) return undefined;
  const items = document.items ?? [];
  if (!Array.isArray(items)) return undefined;
  const implied: JsonObject = { apiVersion: document.apiVersion, kind: document.kind.replace(/List$/, '') };
  return items.map((item) => (implied.kind && isJsonObject(item) && !item.kind ? { ...implied, ...item } : item));
}

function flatten(document: unknown, objects: unknown[] = []): unknown[] {
  const items = itemsOf(document);
  if (items) for (const item of items) flatten(item, objects);
  else objects.push(document);
  return objects;
}

/** One path that does not exist stops the whole command before it reads anything. */
async function expandPaths(files: Files, { filenames, recursive = false }: ManifestOptions): Promise<string[]> {
  const paths: string[] = [];
  const errors: Error[] = [];
  for (const name of filenames) {
    if (/^https?:\/\//.test(name)) throw notSimulated('reading a manifest from a URL');
    const found = name === '-' || (await files.typeOf(name)) ? [name] : await glob(files, name);
    if (found.length === 0) errors.push(new KubectlError(`the path ${quote(name)} does not exist`));
    for (const path of found) {
      const isFolder = path !== '-' && (await files.typeOf(path)) === 'directory';
      paths.push(...(isFolder ? await manifestsIn(files, path, recursive) : [path]));
    }
  }
  if (errors.length > 0) throw new AggregateError(errors);
  if (paths.length === 0 && filenames.length > 0) {
    throw new KubectlError(`error reading [${filenames.join(' ')}]: recognized file extensions are [.json .yaml .yml]`);
  }
  return paths;
}

async function manifestsIn(files: Files, folder: string, recursive: boolean): Promise<string[]> {
  const paths: string[] = [];
  for (const name of (await files.list(folder)).sort(compareStrings)) {
    const path = `${folder.replace(/\/+$/, '')}/${name}`.replace(/^\.\//, '');
    if ((await files.typeOf(path)) === 'directory') {
      if (recursive) paths.push(...(await manifestsIn(files, path, recursive)));
    } else if (/\.(json|ya?ml)$/.test(name)) paths.push(path);
  }
  return paths;
}
