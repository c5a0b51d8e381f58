import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { buildSync } from 'esbuild';
import { type Manifest, WORKER_FILE } from '../offline/saved.ts';
import { filesUnder, rewritePages } from './built-files.ts';

/** Changes with all that goes into a prepared scenario, and not with a lesson's words. */
function scenariosVersion(): string {
  const paths = ['engine', 'lessons'].flatMap((folder) => filesUnder(folder).map((path) => `${folder}/${path}`));
  const hash = createHash('sha256');
  for (const path of [...paths, 'package.json', 'site/worker/packing.ts']) {
    if (!/\.(test\.ts|mdx|(en|ko|ja)\.yaml)$/.test(path)) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 8);
}

/** Writes the course's size into each page of a finished build, and then the service worker that lists its files. */
export function prepareOffline(root: string): void {
  // A host may answer 404.html with that status, and sitemaps are for crawlers.
  const paths = filesUnder(root).filter((path) => path !== WORKER_FILE && !/^(404\.html|sitemap.*\.xml)$/.test(path));
  const megabytes = Math.ceil(paths.reduce((sum, path) => sum + statSync(join(root, path)).size, 0) / 1e6);
  rewritePages(root, (html) => html.replace(/(<span data-offline-size[^>]*>)[^<]*/, `$1${megabytes} MB`));
  const manifest: Manifest = Object.fromEntries(
    paths.map((path) => [
      path.replace(/(^|\/)index\.html$/, '$1'),
      createHash('sha256')
        .update(readFileSync(join(root, path)))
        .digest('base64'),
    ]),
  );
  buildSync({
    entryPoints: ['site/offline/service-worker.ts'],
    outfile: join(root, WORKER_FILE),
    define: { MANIFEST: JSON.stringify(manifest) },
    bundle: true,
    minify: true,
  });
}

/** It must follow every integration that writes to the build. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        if (command !== 'build') return;
        const define = { 'import.meta.env.SCENARIO_SUFFIX': JSON.stringify(`.${scenariosVersion()}`) };
        updateConfig({ vite: { define } });
      },
      'astro:build:done': ({ dir }) => prepareOffline(fileURLToPath(dir)),
    },
  };
}
