import { formatTime } from '../../api/time.ts';
import type { Causes, Link } from './chain.ts';

export interface CauseWords {
  readonly states: Readonly<Record<Causes['state'], string>>;
  readonly links: { readonly [T in Link['type']]: (link: Link & { readonly type: T }) => string };
}

export interface CauseLine {
  readonly type: Link['type'];
  /** RFC 3339. */
  readonly at: string | null;
  readonly text: string;
  readonly chapter?: string;
}

export function describeCauses({ state, chain }: Causes, words: CauseWords): { headline: string; lines: CauseLine[] } {
  const lines = chain.map((link) => ({
    type: link.type,
    at: link.at === null ? null : formatTime(link.at),
    text: (words.links[link.type] as (link: Link) => string)(link),
    chapter: link.chapter,
  }));
  return { headline: words.states[state], lines };
}
