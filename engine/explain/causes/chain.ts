import { NOT_READY_TAINT, UNREACHABLE_TAINT } from '../../api/well-known.ts';
import type { Cause, Named } from '../../apiserver/departures/causes.ts';

export type Refuser = 'quota' | 'limitRange' | 'priorityClass' | 'serviceAccount' | 'other';

/** What is read from the cluster as it is now, and so needs no record. */
type Finding =
  | { readonly type: 'refused'; readonly refuser: Refuser; readonly message: string }
  | { readonly type: 'disrupted'; readonly reason: string; readonly message: string }
  | { readonly type: 'stopping' | 'stuck'; readonly node: string }
  | { readonly type: 'heldByFinalizers'; readonly finalizers: readonly string[] }
  | { readonly type: 'nameHeld'; readonly by: Named }
  | { readonly type: 'successor'; readonly node?: string }
  | { readonly type: 'unplaced'; readonly count: number; readonly example: string }
  | { readonly type: 'pods'; readonly wanted: number; readonly existing: number; readonly example?: string }
  | { readonly type: 'successorLeft' | 'bare' | 'noControllers' | 'unexplained' };

/** `at` is in milliseconds since the epoch, and null where the time is not known or the link is a present state. */
export type Link = (Cause | Finding) & { readonly at: number | null; readonly object: Named };

export interface Causes {
  readonly kind: string;
  /** `namespace/name`. */
  readonly key: string;
  /** The chain of a `successor` is that of the earlier pod of its name. */
  readonly state: 'gone' | 'terminating' | 'ended' | 'live' | 'successor' | 'refused' | 'short' | 'whole';
  readonly chain: readonly (Link & { readonly chapter?: string })[];
}

const CHAPTERS: Partial<Record<Link['type'], string>> = {
  silent: 'node-failure',
  notReady: 'node-failure',
  stuck: 'node-failure',
  nameHeld: 'node-failure',
  nodeDeleted: 'node-failure',
  outOfService: 'node-failure',
  drained: 'maintenance',
  evicted: 'maintenance',
  preempted: 'priority',
  memoryEviction: 'pressure',
  oomKilled: 'pressure',
  rejected: 'scheduler',
  rollout: 'editing',
  ineligible: 'daemonsets',
  staticPodGone: 'static-pods',
  noControllers: 'static-pods',
};

function chapterOf(link: Link): string | undefined {
  if (link.type === 'taintEviction') {
    return [NOT_READY_TAINT, UNREACHABLE_TAINT].some((key) => link.taint.startsWith(key)) ? 'node-failure' : 'taints';
  }
  if (link.type === 'rejected' && link.reason === 'Evicted') return 'pressure';
  if (link.type !== 'refused') return CHAPTERS[link.type];
  if (link.refuser === 'priorityClass') return 'priority';
  return link.refuser === 'quota' || link.refuser === 'limitRange' ? 'resources' : undefined;
}

export function withChapters(links: readonly Link[]): Causes['chain'] {
  return links.map((link) => ({ ...link, chapter: chapterOf(link) }));
}
