import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { controlAt, distinctControls, openPage } from './widget.ts';

/** In gzipped bytes. */
export const TARGETS = { atLoad: 50_000, firstClick: 150_000 };

export interface Sizes {
  /** The page's scripts before any interaction, inline ones included. */
  readonly atLoad: number;
  /** For each kind of control on its widget, all that loads if that is clicked first: scripts and scenario. */
  readonly firstClicks: readonly FirstClick[];
}

export interface FirstClick {
  readonly control: string;
  /** Without the sandbox. */
  readonly size: number;
  /** QuickJS, which only a reader's own code needs. */
  readonly sandbox: number;
}

/** Longer than the gap between one import and the next that it leads to. */
const QUIET = 300;
/** For the simulator's answer, once it has started. */
const PATIENCE = 1000;

const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0);
const isScript = (url: string): boolean => new URL(url).pathname.endsWith('.js');
const isSandbox = (url: string): boolean => /\/(sandbox|ffi|emscripten-module)[^/]*$/.test(url);

/** Gzips each file on its own, so the result does not depend on the server. */
async function sizeOf(page: Page, urls: readonly string[]): Promise<number> {
  return sum(await Promise.all(urls.map(async (url) => gzipSync(await (await page.request.get(url)).body()).length)));
}

/** A first visit, with a click on the `turn`th kind of control. */
async function visit(page: Page, url: string, turn: number) {
  const requested = new Set<string>();
  page.context().on('request', (request) => requested.add(request.url()));
  async function requestsSoFar(): Promise<string[]> {
    for (let count = -1; count !== requested.size; await page.waitForTimeout(QUIET)) count = requested.size;
    return [...requested].filter((url) => url.startsWith('http'));
  }

  await openPage(page, url);
  const atLoad = await requestsSoFar();
  const inline = await page.locator('script:not([src], [type$="json"])').allTextContents();
  const indexes = await distinctControls(page);
  const control = controlAt(page, indexes[turn]);
  const name = (await control.getAttribute('aria-label')) ?? (await control.innerText());
  await control.click();
  await page.locator('.kit-frame[aria-busy="true"]').waitFor({ state: 'detached' });
  // Not every control asks the simulator, and one that does may ask it more than once.
  await page.evaluate(
    (most) => Promise.race([window.responseTime, new Promise((end) => setTimeout(end, most))]),
    PATIENCE,
  );
  const errors = await page.getByRole('alert').allTextContents();
  if (errors.length > 0) throw new Error(`"${name}" failed on ${url}: ${errors}`);
  const atClick = (await requestsSoFar()).slice(atLoad.length);
  const sandbox = await sizeOf(page, atClick.filter(isSandbox));
  return {
    kinds: indexes.length,
    atLoad: gzipSync(inline.join('\n')).length + (await sizeOf(page, atLoad.filter(isScript))),
    firstClick: { control: name, size: (await sizeOf(page, atClick)) - sandbox, sandbox },
  };
}

/** Visits a page once for each kind of control, or for the first `most` of them. */
export async function measureSizes(newPage: () => Promise<Page>, url: string, most = Infinity): Promise<Sizes> {
  const visits: Awaited<ReturnType<typeof visit>>[] = [];
  while (visits.length < Math.min(most, visits[0]?.kinds ?? 1)) {
    const page = await newPage();
    visits.push(await visit(page, url, visits.length).finally(() => page.close()));
  }
  return {
    atLoad: Math.max(...visits.map(({ atLoad }) => atLoad)),
    firstClicks: visits.map(({ firstClick }) => firstClick),
  };
}
