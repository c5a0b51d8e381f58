import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TEXT_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Serves a build as GitHub Pages does: text gzipped, and cached for ten minutes. The base path is the build's own. */
export async function serve(folder: string): Promise<{ baseURL: string; close(): void }> {
  const [, base = '/'] = /"(\/[^"]*?)?\/?_astro\//.exec(readFileSync(join(folder, 'index.html'), 'utf8')) ?? [];
  const prefix = base.replace(/\/?$/, '/');
  const bodies = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const path = join(folder, pathname.slice(prefix.length), pathname.endsWith('/') ? 'index.html' : '');
    if (!pathname.startsWith(prefix) || !extname(path) || !existsSync(path)) return void response.writeHead(404).end();
    const type = TEXT_TYPES[extname(path)];
    const body = bodies.get(path) ?? (type ? gzipSync(readFileSync(path)) : readFileSync(path));
    bodies.set(path, body);
    const text = type && { 'content-type': type, 'content-encoding': 'gzip' };
    response.writeHead(200, { 'cache-control': 'max-age=600', 'content-length': body.length, ...text }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { baseURL: `http://127.0.0.1:${port}${prefix}`, close: () => server.close().closeAllConnections() };
}
