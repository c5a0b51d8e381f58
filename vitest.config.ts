import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['**/*.test.ts'], setupFiles: ['tests/setup.ts'], testTimeout: 60_000 },
});
