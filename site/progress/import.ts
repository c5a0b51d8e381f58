import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { FORMAT } from './export.ts';
import { type Fields, isFields, kindOf, parseRecord, type Saved, VERSION } from './records.ts';
import { faultOf, put, textOf } from './store.ts';

/** Browsers store about five million characters, which is less than this in any encoding. */
export const MAX_MEGABYTES = 25;

export type Refusal = 'too-large' | 'unreadable' | 'empty' | 'not-json' | 'not-progress' | 'newer';

/** How many of the file's records met each end. */
export interface Imported {
  merged: number;
  /** The same is here already, or something newer. */
  unchanged: number;
  damaged: number;
  newer: number;
  /** The copy that is here is damaged or from a newer version, and stays. */
  blocked: number;
  isStored: boolean;
}

async function fieldsOf(file: Blob): Promise<Fields | Refusal> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return 'too-large';
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return 'unreadable';
  // It follows a byte order mark: Windows' editors save UTF-8 with one, and PowerShell saves UTF-16.
  const text = legacyHookDecode(new Uint8Array(bytes), 'utf-8');
  if (text.trim() === '') return 'empty';
  try {
    const fields: unknown = JSON.parse(text);
    return isFields(fields) && fields.format === FORMAT ? fields : 'not-progress';
  } catch {
    return 'not-json';
  }
}

/** Adds to `changes` whatever it takes to hold `theirs` too. Says whether it took anything. */
function merge(key: string, theirs: Saved<object>, changes: Map<string, string>): boolean | 'blocked' {
  if (faultOf(key)) return 'blocked';
  const text = changes.get(key) ?? textOf(key);
  const ours: Saved<object> | undefined = text === undefined ? undefined : JSON.parse(text);
  let kept = theirs;
  let isCopied = false;
  if (ours) {
    const [newer, older] = theirs.savedAt > ours.savedAt ? [theirs, ours] : [ours, theirs];
    const merged = kindOf(key)?.merge?.(newer, older) ?? newer;
    kept = merged === 'both' ? newer : merged;
    if (merged === 'both') {
      // The second copy's key follows from the record, so importing a file twice adds nothing.
      const outcome = merge(`${key}-${older.savedAt.toString(36)}`, older, changes);
      if (outcome === 'blocked') return outcome;
      isCopied = outcome;
    }
  }
  if (JSON.stringify(kept) === JSON.stringify(ours)) return isCopied;
  changes.set(key, JSON.stringify(kept));
  return true;
}

/** Merges a file into the progress that is here. A file that is refused changes nothing. */
export async function importProgress(file: Blob): Promise<Imported | Refusal> {
  const fields = await fieldsOf(file);
  if (typeof fields === 'string') return fields;
  const { version, records } = fields;
  if (typeof version === 'number' && version > VERSION) return 'newer';
  if (version !== VERSION || !isFields(records)) return 'not-progress';

  const counts = { merged: 0, unchanged: 0, damaged: 0, newer: 0, blocked: 0 };
  const changes = new Map<string, string>();
  for (const [key, value] of Object.entries(records)) {
    const record = parseRecord(key, JSON.stringify(value));
    const outcome = typeof record === 'string' ? record : merge(key, record, changes);
    counts[outcome === true ? 'merged' : outcome || 'unchanged']++;
  }
  return { ...counts, isStored: put(changes) };
}
