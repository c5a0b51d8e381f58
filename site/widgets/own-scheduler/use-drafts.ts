import { useEffect, useReducer, useState } from 'preact/hooks';
import { saveCode, savedCode, versionsOf } from '../../progress/code.ts';
import { subscribe } from '../../progress/store.ts';
import type { Token } from './tokens.ts';

/** Each tab's file in the chapter's manifests. A tab's name is part of the id that its code is saved under. */
export const PRESETS = {
  mine: 'starter.js',
  'first-worker-wins': 'first-worker-wins.js',
  'wants-two-workers': 'wants-two-workers.js',
  'least-usage': 'least-usage.js',
} as const;

export type Preset = keyof typeof PRESETS;
export type Originals = Readonly<Record<string, { readonly text: string; readonly lines: Token[][] }>>;

const CHAPTER = 'write-a-scheduler/';

export interface Drafts {
  /** The presets, then any older texts that an import set aside. */
  readonly tabs: readonly string[];
  textOf(tab: string): string | undefined;
  save(tab: string, text: string): void;
}

/** What the reader has typed in each tab. The first render has none, so that it matches the built page. */
export function useDrafts(): Drafts {
  const [isLive, setLive] = useState(false);
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    setLive(true);
    return subscribe(() => redraw(undefined));
  }, []);
  const presets = Object.keys(PRESETS);
  const older = isLive ? presets.flatMap((preset) => versionsOf(CHAPTER + preset)) : [];
  return {
    tabs: [...presets, ...older.map((id) => id.slice(CHAPTER.length))],
    textOf: (tab) => (isLive ? savedCode(CHAPTER + tab) : undefined),
    save: (tab, text) => saveCode(CHAPTER + tab, text),
  };
}
