// Left to itself, Rollup cuts shared code into dozens of files, each too small to compress well and each a request.
import type { Plugin } from 'vite';

/** By chunk, what goes in it. A module brings its imports along, so list nothing that is large. */
type Chunks = Readonly<Record<string, RegExp>>;

export const PAGE_CHUNKS: Chunks = {
  // Every page's.
  base: /vite\/preload-helper|\/site\/(i18n\/index|progress\/(code|dom|export|labs|outline|quizzes|store|strings)|recovery\/events)\.ts$/,
  // Every widget's.
  kit: /\/node_modules\/preact\/(dist|hooks|jsx-runtime)\/|\/site\/widgets\/kit\/(Frame|Picture|use-cluster)\.tsx?$/,
};

/** The engine comes with what most of kubectl's commands share. */
export const WORKER_CHUNKS: Chunks = {
  worker:
    /\/site\/worker\/worker\.ts$|\/engine\/kubectl\/(binding|command|force|last-applied|manifests|recognise|resources|submit|updating|commands\/record)\.ts$/,
};

export function sharedChunks(chunks: Chunks): Plugin {
  return {
    name: 'shared-chunks',
    apply: (_config, { isSsrBuild }) => !isSsrBuild,
    outputOptions: (options) => ({
      ...options,
      manualChunks: (id) => Object.entries(chunks).find(([, pattern]) => pattern.test(id))?.[0],
    }),
  };
}
