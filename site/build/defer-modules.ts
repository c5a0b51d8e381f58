import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const fromRoot = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url)).replaceAll('\\', '/');

const WORKER = fromRoot('site/worker/worker.ts');

/** What few first clicks need. Each may export only plain functions: anything else fails the build. */
const DEFERRED = [
  'engine/api/manifest/json-syntax.ts',
  'engine/api/manifest/parse-yaml.ts',
  'engine/apiserver/admission/quota/scopes.ts',
  'engine/apiserver/kinds/service.ts',
  'engine/apiserver/validation/internal-form.ts',
  'engine/apiserver/validation/pod-resize.ts',
  'engine/apiserver/validation/policy.ts',
  'engine/apiserver/validation/quota.ts',
  'engine/apiserver/validation/runtime-class.ts',
  'engine/controllers/job/backoff.ts',
  'engine/controllers/job/indexes.ts',
  'engine/controllers/job/plan.ts',
  'engine/controllers/resource-quota/always-unused.ts',
  'engine/controllers/stateful-set/plan.ts',
  'engine/custom-scheduler/inputs.ts',
  'engine/custom-scheduler/judge-code.ts',
  'engine/kubectl/patch/json-patch.ts',
  'engine/scheduler/config/decode.ts',
  'engine/scheduler/config/repeated-keys.ts',
  'engine/scheduler/config/validate.ts',
].map(fromRoot);

/** Puts stand-ins in the worker's bundle for these modules. See site/worker/deferred.ts. */
export function deferModules(): Plugin {
  return {
    name: 'defer-modules',
    enforce: 'pre',
    transform(source, id) {
      // Every stand-in exists from the start, so that `loadDeferred` knows of them all.
      if (id === WORKER) return source + DEFERRED.map((path) => `\nimport ${JSON.stringify(path)};`).join('');
      if (!DEFERRED.includes(id)) return undefined;
      const names = [...source.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
      return [
        `import { defer } from '#site/worker/deferred.ts';`,
        `const standIn = defer(() => import(${JSON.stringify(`${id}?real`)}));`,
        ...names.map((name) => `export const ${name} = standIn('${name}');`),
      ].join('\n');
    },
  };
}
