import { createCluster, type Preset } from '../cluster/presets.ts';
import { Shell, type ShellOptions } from './shell.ts';

/** A shell for tests, whose `run` gives all that was printed, in order. */
export function openShell(preset: Preset = 'bare', options: Partial<ShellOptions> = {}) {
  const state = { cluster: createCluster(preset), writes: [] as { text: string; stream: string; at: number }[] };
  const shell = new Shell({
    cluster: () => state.cluster,
    files: {},
    write: (text, stream) => state.writes.push({ text, stream, at: state.cluster.sim.now }),
    ...options,
  });
  async function run(script: string, signal?: AbortSignal): Promise<string> {
    state.writes = [];
    await shell.run(script, { signal });
    return state.writes.map(({ text }) => text).join('');
  }
  return { shell, state, run };
}
