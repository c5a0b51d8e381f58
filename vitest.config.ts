import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{engine,site,scripts,tests}/**/*.test.ts'], setupFiles: ['tests/setup.ts'], testTimeout: 60_000 },
});
