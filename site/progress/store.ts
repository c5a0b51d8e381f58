// Records in localStorage, one to a key, so that two tabs never write over each other's. Nothing here throws.
import { type Fault, type Kind, parseRecord, type Saved, VERSION } from './records.ts';

/** Forks on one host and all languages share progress, so a key holds neither the base path nor the language. */
const PREFIX = 'schedlab:';

export type Problem = Fault | 'full' | 'disabled';

/** What could not be stored. Each stands in for the stored text `over`, until another tab changes that. */
const unsaved = new Map<string, { readonly text: string; readonly over: string | undefined }>();
const listeners = new Set<() => void>();
const problems = new Set<Problem>();
let problemListener: (() => void) | undefined;

/** A browser that blocks storage throws at the mere mention of it, or makes it null. */
function storage(): Storage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

export const storedText = (key: string): string | undefined => storage()?.getItem(PREFIX + key) ?? undefined;

export function textOf(key: string): string | undefined {
  const stored = storedText(key);
  const held = unsaved.get(key);
  return held && held.over === stored ? held.text : stored;
}

/** The keys of the records, such as `quiz/taints/countdown`. */
export function keys(start = ''): string[] {
  const stored = Object.keys(storage() ?? {}).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return [...new Set([...stored, ...unsaved.keys()])]
    .filter((key) => key.startsWith(start) && textOf(key) !== undefined)
    .sort();
}

/** Why the stored record cannot be used, if there is one and it cannot. */
export function faultOf(key: string): Fault | undefined {
  const text = storedText(key);
  const record = text === undefined ? undefined : parseRecord(key, text);
  return typeof record === 'string' ? record : undefined;
}

/** Like `read`, but a record that cannot be used is passed over in silence. */
export function peek<T extends object>(kind: Kind<T>, id: string): Saved<T> | undefined {
  const key = `${kind.name}/${id}`;
  const record = parseRecord(key, textOf(key) ?? '');
  return typeof record === 'string' ? undefined : (record as Saved<T>);
}

export function read<T extends object>(kind: Kind<T>, id: string): Saved<T> | undefined {
  const record = peek(kind, id);
  const fault = record ? undefined : faultOf(`${kind.name}/${id}`);
  if (fault) report(fault);
  return record;
}

/** Reports whatever is wrong with storage or with any record, for the pages that show all progress. */
export function reportFaults(): void {
  for (const problem of storage() ? keys().map(faultOf) : (['disabled'] as const)) if (problem) report(problem);
}

function tryToStore(key: string, text: string): Problem | undefined {
  try {
    (storage() as Storage).setItem(PREFIX + key, text);
    return undefined;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'disabled';
  }
}

/** Stores records, and says whether all of them were stored. Any that was not is held for as long as the page is open. */
export function put(texts: Iterable<readonly [key: string, text: string]>): boolean {
  let isStored = true;
  for (const [key, text] of texts) {
    const problem = faultOf(key) ?? tryToStore(key, text);
    if (!problem) unsaved.delete(key);
    else {
      unsaved.set(key, { text, over: storedText(key) });
      isStored = false;
      report(problem);
    }
  }
  notify();
  return isStored;
}

export function write<T extends object>(kind: Kind<T>, id: string, fields: T): Saved<T> {
  const record = { ...fields, version: VERSION, savedAt: Date.now() };
  put([[`${kind.name}/${id}`, JSON.stringify(record)]]);
  return record;
}

export function remove(doomed: readonly string[]): void {
  for (const key of doomed) {
    unsaved.delete(key);
    storage()?.removeItem(PREFIX + key);
  }
  // There may now be room for what was held.
  for (const [key, { text, over }] of unsaved) {
    if (over === storedText(key) && !faultOf(key) && !tryToStore(key, text)) unsaved.delete(key);
  }
  notify();
}

export const damagedKeys = (): string[] => keys().filter((key) => faultOf(key) === 'damaged');

/** Work that was held because a damaged record was in its way takes that record's place. */
export function removeDamaged(): void {
  for (const key of damagedKeys()) {
    const held = unsaved.get(key);
    storage()?.removeItem(PREFIX + key);
    if (held) put([[key, held.text]]);
  }
  notify();
}

function notify(): void {
  for (const listener of [...listeners]) listener();
}

/** Calls the listener after every change, by this tab or another. Returns a function that stops that. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', notify);
  // A page that the Back button restores has missed the events in between.
  addEventListener('pageshow', notify);
  return () => listeners.delete(listener);
}

function report(problem: Problem): void {
  if (problems.has(problem)) return;
  problems.add(problem);
  problemListener?.();
}

/** The problems that this page has met, less those that have since been put right. */
export function currentProblems(): Problem[] {
  return [...problems].filter((problem) => {
    if (problem === 'full') return [...unsaved].some(([key, { over }]) => over === storedText(key) && !faultOf(key));
    return problem === 'disabled' || keys().some((key) => faultOf(key) === problem);
  });
}

/** For the site's one notice. */
export function onProblem(listener: () => void): void {
  problemListener = listener;
}
