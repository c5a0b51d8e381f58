import type { Command } from '../command.ts';

/** One line a verb, in alphabetical order. Each loads on first use, so a widget pays only for what it runs. */
export const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  annotate: async () => (await import('./annotate.ts')).annotate,
  'api-resources': async () => (await import('./api-resources.ts')).apiResources,
  apply: async () => (await import('./apply.ts')).apply,
  config: async () => (await import('./config.ts')).config,
  cordon: async () => (await import('./cordon.ts')).cordon,
  create: async () => (await import('./create/index.ts')).create,
  delete: async () => (await import('./delete.ts')).deleteCommand,
  describe: async () => (await import('./describe.ts')).describe,
  drain: async () => (await import('./drain/index.ts')).drain,
  events: async () => (await import('./events.ts')).events,
  expose: async () => (await import('./expose.ts')).expose,
  get: async () => (await import('./get.ts')).get,
  label: async () => (await import('./label.ts')).label,
  logs: async () => (await import('./logs/index.ts')).logs,
  patch: async () => (await import('./patch.ts')).patch,
  replace: async () => (await import('./replace.ts')).replace,
  rollout: async () => (await import('./rollout/index.ts')).rollout,
  run: async () => (await import('./run.ts')).run,
  scale: async () => (await import('./scale.ts')).scale,
  set: async () => (await import('./set/index.ts')).set,
  taint: async () => (await import('./taint.ts')).taint,
  uncordon: async () => (await import('./cordon.ts')).uncordon,
  version: async () => (await import('./version.ts')).version,
  wait: async () => (await import('./wait.ts')).wait,
};
