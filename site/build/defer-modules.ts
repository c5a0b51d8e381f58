import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { splitModule } from './split-module.ts';

const fromRoot = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url)).replaceAll('\\', '/');

const WORKER = fromRoot('site/worker/worker.ts');

/** What few first clicks need: by engine module, its functions to leave out. No names means all that it exports. */
const DEFERRED: Readonly<Record<string, readonly string[]>> = {
  'api/manifest/json-syntax.ts': [],
  'api/manifest/parse-yaml.ts': [],
  'api/manifest/read.ts': ['parseJson', 'endOfJsonValue'],
  'apiserver/admission/limit-ranger.ts': ['breaches', 'subjects'],
  'apiserver/admission/quota/index.ts': ['limitedResources', 'checkChargeable', 'increase', 'charged', 'mayAddUsage'],
  'apiserver/admission/quota/scopes.ts': [],
  'apiserver/admission/quota/usage.ts': [],
  'apiserver/admission/runtime-class.ts': ['mergeScheduling'],
  'apiserver/eviction.ts': [],
  'apiserver/kinds/pod-defaults.ts': ['podLevelResources'],
  'apiserver/kinds/pod.ts': ['specWithLabelKeys', 'dropAllButResize'],
  'apiserver/kinds/prepare.ts': ['prepareJob'],
  'apiserver/kinds/service.ts': [],
  'apiserver/validation/claims.ts': [],
  'apiserver/validation/containers.ts': ['validateResizePolicy'],
  'apiserver/validation/core.ts': ['validateService'],
  'apiserver/validation/internal-form.ts': [],
  'apiserver/validation/pod-resize.ts': [],
  'apiserver/validation/pod-update.ts': ['validateNarrowing'],
  'apiserver/validation/policy.ts': [],
  'apiserver/validation/quota.ts': [],
  'apiserver/validation/rbac.ts': [],
  'apiserver/validation/resources.ts': ['validatePodLevelResources'],
  'apiserver/validation/runtime-class.ts': [],
  'apiserver/validation/workloads/daemon-set.ts': [],
  'apiserver/validation/workloads/job.ts': [],
  'apiserver/validation/workloads/stateful-set.ts': [],
  'controllers/deployment/strategies.ts': ['scaleProportionally'],
  'controllers/disruption/expected.ts': [],
  'controllers/endpoints/endpoints.ts': [],
  'controllers/endpoints/slices.ts': ['syncSlices'],
  'controllers/job/backoff.ts': [],
  'controllers/job/indexes.ts': [],
  'controllers/job/outcome.ts': [],
  'controllers/job/plan.ts': [],
  'controllers/job/sync.ts': [],
  'controllers/namespace.ts': ['deletionConditions'],
  'controllers/resource-quota/always-unused.ts': [],
  'controllers/resource-quota/index.ts': ['goesUnnoticed'],
  'controllers/stateful-set/identity.ts': [],
  'controllers/stateful-set/plan.ts': [],
  'controllers/stateful-set/sync.ts': [],
  'custom-scheduler/inputs.ts': [],
  'custom-scheduler/judge-code.ts': [],
  'custom-scheduler/least-usage.ts': [],
  'kubectl/binding.ts': ['sendBinding'],
  'kubectl/glob.ts': [],
  'kubectl/kubeconfig.ts': ['kubeconfigDocument'],
  'kubectl/output.ts': ['dataFormatter'],
  'kubectl/patch/json-patch.ts': [],
  'kubelet/admission.ts': ['preempt'],
  'kubelet/config.ts': [],
  'kubelet/eviction-order.ts': [],
  'kubelet/manifests.ts': ['readManifest'],
  'kubelet/mounts.ts': [],
  'kubelet/oom-killer.ts': ['chooseOomVictim', 'oomKilled'],
  'kubelet/program.ts': ['outputAfter'],
  'kubelet/resize.ts': [
    'infeasibility',
    'resizeNeedsRestart',
    'shrinkError',
    'hasAllocatedSize',
    'resizeCompletedMessage',
  ],
  'scheduler/config/decode.ts': [],
  'scheduler/config/repeated-keys.ts': [],
  'scheduler/config/validate-args.ts': [],
  'scheduler/config/validate.ts': [],
  'scheduler/preemption/choice.ts': [],
  'scheduler/program.ts': ['launchScheduler'],
};

const BY_PATH = new Map(Object.entries(DEFERRED).map(([path, functions]) => [fromRoot(`engine/${path}`), functions]));
const LATER = '?later';

/** Puts stand-ins in the worker's bundle for these functions. See site/worker/deferred.ts. */
export function deferModules(): Plugin {
  return {
    name: 'defer-modules',
    transform(code, id) {
      // Every stand-in exists from the start, so that `loadDeferred` knows of them all.
      if (id === WORKER) return code + [...BY_PATH.keys()].map((path) => `\nimport ${JSON.stringify(path)};`).join('');
      const path = id.replace(LATER, '');
      if (!BY_PATH.has(path)) return undefined;
      const { first, later, names } = splitModule(code, path, BY_PATH.get(path));
      if (id !== path) return later;
      return [
        `import { defer } from '#site/worker/deferred.ts';`,
        `const standIn = defer(() => import(${JSON.stringify(path + LATER)}));`,
        ...names.map((name) => `const ${name} = standIn('${name}');`),
        first,
      ].join('\n');
    },
  };
}
