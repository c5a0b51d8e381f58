import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { parse } from 'node-html-parser';

const ORIGIN = 'https://site.invalid';
const ADDRESS_ATTRIBUTES = ['href', 'src', 'component-url', 'renderer-url'];

/** The links of a built site that lead nowhere. `files` has every path in it, and the text of each page. */
export function brokenLinks(files: ReadonlyMap<string, string>, base: string): string[] {
  const pages = new Map(
    [...files].filter(([path]) => path.endsWith('.html')).map(([path, html]) => [path, parse(html)]),
  );
  const leadsSomewhere = ({ pathname, hash }: URL): boolean => {
    if (!pathname.startsWith(base)) return false;
    const path = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
    const id = decodeURIComponent(hash.slice(1));
    return files.has(path) && (id === '' || Boolean(pages.get(path)?.getElementById(id)));
  };
  return [...pages].flatMap(([path, page]) =>
    page
      .querySelectorAll(ADDRESS_ATTRIBUTES.map((name) => `[${name}]`).join())
      .flatMap((element) => ADDRESS_ATTRIBUTES.flatMap((name) => element.getAttribute(name) ?? []))
      .filter((address) => {
        const url = new URL(address, `${ORIGIN}${base}${path}`);
        return url.origin === ORIGIN && !leadsSomewhere(url);
      })
      .map((address) => `${path}: ${address}`),
  );
}

/** Fails the build on an internal link that is broken, or that would be under the base path. */
export function checkLinks(): AstroIntegration {
  let base = '/';
  return {
    name: 'check-links',
    hooks: {
      'astro:config:done': ({ config }) => {
        base = config.base.replace(/\/?$/, '/');
      },
      'astro:build:done': async ({ dir }) => {
        const root = fileURLToPath(dir);
        const files = new Map<string, string>();
        for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
          const path = join(entry.parentPath, entry.name);
          if (entry.isFile())
            files.set(
              relative(root, path).replaceAll(sep, '/'),
              path.endsWith('.html') ? await readFile(path, 'utf8') : '',
            );
        }
        const broken = brokenLinks(files, base);
        if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);
      },
    },
  };
}
