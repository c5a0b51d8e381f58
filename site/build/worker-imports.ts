/**
 * Vite tells a page when an `import()` fails, but not a worker, where the shell would print it as a command's error.
 * With this plugin the worker tells the page. See site/worker/client.ts.
 */
export const reportFailedImports = {
  name: 'report-failed-imports',
  renderDynamicImport: (): { left: string; right: string } => ({
    left: 'import(',
    right: ').catch((error) => { self.postMessage({ isNotLoaded: true }); throw error; })',
  }),
};
