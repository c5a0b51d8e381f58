import { isJsonObject } from '../api/manifest/json.ts';
import { SECOND } from '../api/time.ts';
import { START_TIME } from '../sim/simulation.ts';

/** The fields that say when something happened. */
const PAST =
  /^(?:creationTimestamp|time|timeAdded|(?:started|finished)At|last\w+Time(?:stamp)?|(?:start|completion|renew|event)Time)$/;
/** The keys under these are the user's own. */
const FREE_FORM = new Set(['labels', 'annotations', 'data', 'fieldsV1', 'containers', 'template']);

/** A dump does not say when it was taken, but it was no sooner than the latest event that it tells of. */
export function momentOf(objects: readonly unknown[]): number {
  let latest = 0;
  const note = (time: unknown, less = 0): void => {
    const ms = typeof time === 'string' ? Date.parse(time) - less : 0;
    if (ms > latest) latest = ms;
  };
  const visit = (value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) visit(item);
    if (!isJsonObject(value)) return;
    // This one lies ahead by the grace period.
    note(value.deletionTimestamp, Number(value.deletionGracePeriodSeconds ?? 0) * SECOND);
    for (const key in value) {
      if (typeof value[key] === 'object') {
        if (!FREE_FORM.has(key)) visit(value[key]);
      } else if (PAST.test(key)) note(value[key]);
    }
  };
  visit(objects);
  return latest || START_TIME;
}
