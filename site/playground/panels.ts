import type { ComponentType } from 'preact';
import type { Bench } from '../workspace/bench.ts';
import type { Setup } from './setup.ts';

export interface PanelProps {
  bench: Bench;
  /** The playground as it is now. */
  setup(): Setup;
  /** Begins a new playground. The present one stays saved. */
  open(setup: Setup): void;
  /** Selects a pod by its key, which shows its explanation. */
  explain(pod: string): void;
}

/**
 * A folding section of the side panel. The page draws its heading, from `sections` in strings.ts, and loads it when it
 * is first unfolded. It stays mounted when `bench` changes, and a kit `Button`'s command is typed into the terminal.
 */
export interface Panel {
  readonly name: 'whatIf' | 'import' | 'share' | 'export';
  load(): Promise<ComponentType<PanelProps>>;
}

/** In order. A line reads `{ name: 'share', load: async () => (await import('./share/Share.tsx')).Share }`. */
export const PANELS: readonly Panel[] = [
  { name: 'whatIf', load: async () => (await import('../explain/WhatIf.tsx')).WhatIf },
  { name: 'import', load: async () => (await import('./import/Import.tsx')).Import },
  { name: 'share', load: async () => (await import('./share/Share.tsx')).Share },
  { name: 'export', load: async () => (await import('./export/Export.tsx')).Export },
];
