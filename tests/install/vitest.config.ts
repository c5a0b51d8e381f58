import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because each install builds the site.
export default defineConfig({
  test: { include: ['tests/install/*.install.ts'], hookTimeout: 20 * 60_000, testTimeout: 120_000 },
});
