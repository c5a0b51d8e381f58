import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getSystemErrorMap, parseArgs } from 'node:util';
import serveStatic from 'serve-static';

const USAGE = 'usage: schedlab serve [--port 4321] [--host 127.0.0.1]';
const STATUS = { cannotListen: 1, usage: 2 };
const MAX_PORT = 65535;

// The browser keeps progress by address, so a port that is taken is an error, and no other is tried.
const FLAGS = {
  port: { type: 'string', default: '4321' },
  host: { type: 'string', default: '127.0.0.1' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

function parseOptions(args: string[]): { port: number; host: string; help: boolean } {
  const { port, host, help } = parseArgs({ args, options: FLAGS }).values;
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new Error(`--port takes a number from 0 to ${MAX_PORT}, not "${port}"`);
  }
  // Node would take an empty host to mean every interface.
  if (host === '') throw new Error('--host takes an address or a name');
  return { port: Number(port), host, help };
}

function siteServer(site: string): Server {
  const files = serveStatic(site);
  const notFound = readFileSync(join(site, '404.html'));
  return createServer((request, response) =>
    files(request, response, (error) => {
      if (error) response.writeHead(error.status).end();
      else response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFound);
    }),
  );
}

/** The `serve` command. Resolves to its exit status, which is 0 once it is listening. */
export async function serve(args: string[], site: string): Promise<number> {
  let options: ReturnType<typeof parseOptions>;
  try {
    options = parseOptions(args);
  } catch (error) {
    process.stderr.write(`serve: ${(error as Error).message}\n${USAGE}\n`);
    return STATUS.usage;
  }
  const { port, host, help } = options;
  if (help) {
    process.stdout.write(`${USAGE}\n`);
    return 0;
  }
  const server = siteServer(site);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    process.stderr.write(`serve: cannot listen on ${host}, port ${port}: ${reason}. Try another --port or --host.\n`);
    return STATUS.cannotListen;
  }
  const address = `${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  process.stdout.write(`Schedlab is at http://${address}/ (Ctrl-C stops it)\n`);
  return 0;
}
