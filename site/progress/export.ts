import { download } from '../components/download.ts';
import { parseRecord, VERSION } from './records.ts';
import { faultOf, keys, storedText, textOf } from './store.ts';

export const FORMAT = 'schedlab-progress';

/** Everything, whether or not it is understood here, and whether or not it could be stored. */
export function exportProgress(): string {
  const records: [string, unknown][] = [];
  const unreadable: [string, unknown][] = [];
  for (const key of keys()) {
    const text = textOf(key) ?? '';
    const isDamaged = parseRecord(key, text) === 'damaged';
    if (!isDamaged) records.push([key, JSON.parse(text)]);
    if (isDamaged || (faultOf(key) && text !== storedText(key))) unreadable.push([key, storedText(key)]);
  }
  const file = {
    format: FORMAT,
    version: VERSION,
    records: Object.fromEntries(records),
    unreadable: unreadable.length > 0 ? Object.fromEntries(unreadable) : undefined,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function downloadProgress(): void {
  download(`${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`, exportProgress());
}
