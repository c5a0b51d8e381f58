// Keeps a whole deployment in a cache. docs/offline.md says why old and new files cannot mix.
import { type Manifest, savedName } from './saved.ts';

// TypeScript's types for workers cannot be loaded beside those for pages.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};
declare const MANIFEST: Manifest;

const { scope } = self.registration;
const cacheName = savedName(scope);
/** An entry that lists the keys of the deployment last activated. */
const ACTIVE = `${scope}?active`;
/** Files whose names change with their content. */
const IMMUTABLE = /^(_astro\/|scenarios\/|pagefind\/.*\.pf_\w+$)/;
const PARALLEL_DOWNLOADS = 6;
/** Milliseconds that a poor connection gets before the saved copy is used. */
const PATIENCE = 3000;

/** A changed file gets a new key, so an unfinished update leaves the saved deployment as it was. */
function keyOf(path: string): string {
  const hash = IMMUTABLE.test(path) ? '' : `?${encodeURIComponent(MANIFEST[path] ?? '')}`;
  return new URL(path + hash, scope).href;
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const channel = new BroadcastChannel(cacheName);
  const paths = Object.keys(MANIFEST);
  const queue = paths.values();
  let done = 0;
  const download = async (): Promise<void> => {
    for (const path of queue) {
      if (!(await cache.match(keyOf(path), { ignoreVary: true }))) {
        // This rejects an error page, and a file of another deployment.
        const response = await fetch(scope + path, { cache: 'no-cache', integrity: `sha256-${MANIFEST[path]}` });
        await cache.put(keyOf(path), response);
      }
      channel.postMessage(++done / paths.length);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, download));
  await self.skipWaiting();
}

/** The previous deployment stays, for pages that are still open on it. */
async function activate(): Promise<void> {
  const cache = await caches.open(cacheName);
  const previous: string[] = (await (await cache.match(ACTIVE))?.json()) ?? [];
  const current = Object.keys(MANIFEST).map(keyOf);
  const kept = new Set([...previous, ...current]);
  for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  await cache.put(ACTIVE, Response.json(current));
  await self.clients.claim();
}

async function respond(request: Request, path: string): Promise<Response> {
  const saved = await caches.match(keyOf(path), { cacheName, ignoreVary: true });
  if (!saved) return fetch(request);
  if (IMMUTABLE.test(path)) return saved;
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status < 400 ? response : saved),
    () => saved,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, saved))]);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope) || !['GET', 'HEAD'].includes(request.method)) return;
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(scope.length).replace(/(^|\/)index\.html$/, '$1');
  if (Object.hasOwn(MANIFEST, path) || IMMUTABLE.test(path)) event.respondWith(respond(request, path));
  else if (Object.hasOwn(MANIFEST, `${path}/`)) {
    event.respondWith(Promise.resolve(Response.redirect(`${scope}${path}/${url.search}`)));
  }
});
