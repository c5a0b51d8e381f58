import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { clickWidget, openPage } from './widget.ts';

/** In gzipped bytes. */
export const TARGETS = { atLoad: 50_000, firstClick: 150_000 };

export interface Sizes {
  /** The page's scripts before any interaction, inline ones included. */
  readonly atLoad: number;
  /** The scripts that the first click on its widget loads. */
  readonly firstClick: number;
  /** The rest of what that click loads, which is the scenario. */
  readonly scenario: number;
}

/** Longer than the gap between one import and the next that it leads to. */
const QUIET = 300;

const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0);
const isScript = (url: string): boolean => new URL(url).pathname.endsWith('.js');

/** Gzips each file on its own, so the result does not depend on the server. Wants a new page. */
export async function measureSizes(page: Page, path: string): Promise<Sizes> {
  const requested = new Set<string>();
  page.context().on('request', (request) => requested.add(request.url()));
  async function requestsSoFar(): Promise<string[]> {
    for (let count = -1; count !== requested.size; await page.waitForTimeout(QUIET)) count = requested.size;
    return [...requested].filter((url) => url.startsWith('http'));
  }
  async function sizeOf(urls: readonly string[]): Promise<number> {
    return sum(await Promise.all(urls.map(async (url) => gzipSync(await (await page.request.get(url)).body()).length)));
  }

  await openPage(page, path);
  const atLoad = await requestsSoFar();
  const inline = await page.locator('script:not([src], [type$="json"])').allTextContents();
  await clickWidget(page);
  const atClick = (await requestsSoFar()).slice(atLoad.length);
  return {
    atLoad: gzipSync(inline.join('\n')).length + (await sizeOf(atLoad.filter(isScript))),
    firstClick: await sizeOf(atClick.filter(isScript)),
    scenario: await sizeOf(atClick.filter((url) => !isScript(url))),
  };
}
