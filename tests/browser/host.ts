// A static host for tests that cut the network, lose a file or deploy again. Playwright's own routes would turn the
// browser's HTTP cache off, and do not reach every worker.
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { filesUnder, rewritePages } from '#site/build/built-files.ts';
import { withPolicy } from '#site/build/csp.ts';
import { prepareOffline } from '#site/build/offline.ts';
import { test as base } from './fixtures.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A build in which every script and scenario has a new name, and every heading says "Second". */
function secondDeployment(first: string, root: string): string {
  cpSync(first, root, { recursive: true, filter: (path) => !path.endsWith('_astro') });
  cpSync(join(first, '_astro'), join(root, '_astro/second'), { recursive: true });
  const paths = filesUnder(root);
  const [version] = /\w{8}(?=\.json$)/.exec(paths.find((path) => path.startsWith('scenarios/')));
  for (const path of paths.map((each) => join(root, each))) {
    if (path.endsWith(`.${version}.json`)) renameSync(path, path.replace(version, 'second'));
    if (!/\.(html|js|css)$/.test(path)) continue;
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replaceAll('_astro/', '_astro/second/').replaceAll(version, 'second'),
    );
  }
  rewritePages(root, (html) => withPolicy(html.replace('</h1>', ' Second</h1>')));
  prepareOffline(root);
  return root;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, testInfo) => {
    const { port, pathname: basePath } = new URL(testInfo.project.use.baseURL);
    const second = testInfo.outputPath('second');
    const host = {
      url: '',
      root: `.cache/site-${port}`,
      isDown: false,
      /** Paths that match get a 404. */
      missing: undefined,
      requests: [],
      deployAgain() {
        host.root = secondDeployment(host.root, second);
      },
    };
    const server = createServer((request, response) => {
      if (host.isDown) return request.socket.destroy();
      const path = new URL(request.url, host.url).pathname.slice(basePath.length).replace(/(^|\/)$/, '$1index.html');
      host.requests.push(path);
      const file = join(host.root, path);
      if (host.missing?.test(path) || !existsSync(file)) return response.writeHead(404).end();
      // As GitHub Pages does.
      response.setHeader('cache-control', 'max-age=600');
      response.setHeader('content-type', TYPES[extname(path)] ?? 'application/octet-stream');
      response.end(readFileSync(file));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.url = `http://127.0.0.1:${server.address().port}${basePath}`;
    await use(host);
    server.close();
    server.closeAllConnections();
    rmSync(second, { recursive: true, force: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** What a missing file or a dead host causes, for `forgive`. */
export const FAILED_LOAD = /^request failed|Failed to (load|fetch)|fetching the script/;

/** The page's own notice. A widget whose worker missed a file has an alert too. */
export const noticeOn = (page) => page.getByRole('alert').filter({ hasText: 'Part of this page did not load' });
