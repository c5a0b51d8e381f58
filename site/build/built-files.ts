import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** Every file under a folder, as a sorted path from it with forward slashes. */
export function filesUnder(root: string): string[] {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

export function rewritePages(root: string, rewrite: (html: string) => string): void {
  for (const path of filesUnder(root).filter((each) => each.endsWith('.html'))) {
    writeFileSync(join(root, path), rewrite(readFileSync(join(root, path), 'utf8')));
  }
}
