import { test as base, expect } from '@playwright/test';

/** Adds what goes wrong in a context to `problems`. The fixture does this for the test's own context. */
export async function watch(context, baseURL, problems) {
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`console error: ${message.text()}`);
  });
  context.on('weberror', (error) => problems.push(`page error: ${error.error().stack}`));
  context.on('requestfailed', (request) => {
    const reason = request.failure()?.errorText;
    // Leaving a page cancels what it was still loading.
    if (reason !== 'net::ERR_ABORTED') problems.push(`request failed: ${request.url()} ${reason}`);
  });
  context.on('response', (response) => {
    if (response.status() >= 400) problems.push(`request failed: ${response.url()} ${response.status()}`);
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== 'data:' && origin !== new URL(baseURL).origin) problems.push(`other origin: ${request.url()}`);
  });
  // The browser logs nothing for a refused `eval` that a script catches.
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
      console.error(`policy violation: ${effectiveDirective} ${blockedURI} in ${sourceFile}`),
    ),
  );
}

/**
 * Import `test` from here: it fails on any console error, page error, failed request, request to another
 * origin or breach of the Content-Security-Policy. A test that brings one about names it to `forgive`, which
 * also covers those that arrive as the test ends. Go to pages by relative address (`taints/`), which keeps the base path.
 */
export const test = base.extend<{ problems: string[]; forgiven: RegExp[]; forgive: (...patterns: RegExp[]) => void }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  forgiven: ({}, use) => use([]),
  forgive: ({ forgiven }, use) => use((...patterns) => forgiven.push(...patterns)),
  problems: [
    async ({ context, baseURL, forgiven }, use) => {
      const problems: string[] = [];
      await watch(context, baseURL, problems);
      await use(problems);
      expect(problems.filter((problem) => !forgiven.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
