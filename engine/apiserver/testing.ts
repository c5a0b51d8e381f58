import type { Draft, Pod } from '../api/types/index.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import { Simulation } from '../sim/simulation.ts';
import { type Context, createContext } from './context.ts';

/** For tests: an API server with a `default` namespace, and nothing that acts on what it stores. */
export function loneApiServer(args: string[] = ['--disable-admission-plugins=ServiceAccount']): Context {
  const context = createContext(new Simulation({ seed: 1 }));
  for (const program of API_PROGRAMS) context.sim.processes.start(program, { program, args });
  context.api.create({ kind: 'Namespace', metadata: { name: 'default' } });
  return context;
}

export function podDraft(spec: Draft<'Pod'>['spec'] = {}, metadata: Partial<Pod['metadata']> = {}): Draft<'Pod'> {
  return {
    kind: 'Pod',
    metadata: { name: 'web', namespace: 'default', ...metadata },
    spec: { containers: [{ name: 'web', image: 'nginx' }], ...spec },
  };
}
