// Which translations are missing or behind their English. Each one records a fingerprint of the English that it follows.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../i18n/languages.ts';

export interface Translation {
  readonly path: string;
  readonly source: string;
  readonly state: 'current' | 'missing' | 'older';
}

const STAMP = /^(?:#|\/\/) follows English (\w+)\n/m;

/** Where a file's translation belongs, if it is a file of English words. */
function translationPath(source: string, language: Language): string | undefined {
  const path = source
    .replace(/(?<=^lessons\/[^/]+\/(?:\w+\.)?)en(?=\.(?:mdx|yaml)$)/, language)
    .replace(/(?<=^site\/.*strings)\.ts$/, `.${language}.ts`)
    .replace(/(?<=^site\/i18n\/)en\.ts$/, `${language}.ts`)
    .replace(/(?<=^engine\/.*\/)english\.ts$/, `${LANGUAGES[language].name}.ts`);
  return path === source ? undefined : path;
}

/** Of the words alone: imports, exports and white space can change without outdating a translation. */
export function fingerprint(english: string): string {
  const words = english.replace(/^(import [^;]*|export (type|const strings)\b[^;]*);$/gm, '').replace(/\s+/g, '');
  return createHash('sha256').update(words).digest('hex').slice(0, 12);
}

/** The text of a translation, marked as following this English. */
export function stamped(path: string, text: string, english: string): string {
  const stamp = `${path.endsWith('.ts') ? '//' : '#'} follows English ${fingerprint(english)}\n`;
  return text.replace(STAMP, '').replace(/^(---\n)?/, `$1${stamp}`);
}

export function translations(root = '.'): Translation[] {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
  const sources = ['lessons', 'site', 'engine'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
      (path) => `${folder}/${path.replaceAll('\\', '/')}`,
    ),
  );
  return sources.sort().flatMap((source) =>
    (Object.keys(LANGUAGES) as Language[]).flatMap((language): Translation[] => {
      const path = translationPath(source, language);
      if (!path) return [];
      if (!existsSync(join(root, path))) return [{ path, source, state: 'missing' }];
      return [{ path, source, state: STAMP.exec(read(path))?.[1] === fingerprint(read(source)) ? 'current' : 'older' }];
    }),
  );
}

/** A page's components and headings, which every language must have in the same order. */
export function skeletonOf(mdx: string): string[] {
  const parts = mdx
    .replace(/^---\n.*?\n---\n/s, '')
    .matchAll(/^(#+) |<([A-Z]\w*)(?: id="([^"]*)")?(?: step="([^"]*)")?/gm);
  return [...parts].map((part) => part.slice(1).filter(Boolean).join(' '));
}
