import { formatTime } from '../../api/time.ts';
import type { Causes, Link } from './chain.ts';

export interface CauseWords {
  readonly states: Readonly<Record<Causes['state'], string>>;
  readonly links: { readonly [T in Link['type']]: (link: Link & { readonly type: T }, namespace: string) => string };
}

export interface CauseLine {
  readonly type: Link['type'];
  /** RFC 3339. */
  readonly at: string | null;
  readonly text: string;
  readonly chapter?: string;
}

export function describeCauses(
  { key, state, chain }: Causes,
  words: CauseWords,
): { headline: string; lines: CauseLine[] } {
  const [namespace = ''] = key.split('/');
  const lines = chain.map((link) => ({
    type: link.type,
    at: link.at === null ? null : formatTime(link.at),
    text: (words.links[link.type] as (link: Link, namespace: string) => string)(link, namespace),
    chapter: link.chapter,
  }));
  return { headline: words.states[state], lines };
}
