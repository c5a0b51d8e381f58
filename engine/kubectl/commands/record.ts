import type { Invocation } from '../command.ts';
import type { Flags } from '../flags.ts';
import { CHANGE_CAUSE_ANNOTATION } from '../revisions.ts';
import { type Annotated, withAnnotation } from '../updating.ts';

export const RECORD_FLAG = {
  record: { type: 'boolean', help: 'Deprecated. Keep this command line as the CHANGE-CAUSE of the revision.' },
} as const satisfies Flags;

/** Returns what `--record` does to an object that is about to be written. */
export function changeRecorder(call: Invocation<typeof RECORD_FLAG>): <T extends Annotated>(object: T) => T {
  const { path, args, given, flags, host } = call;
  if (given.has('record')) host.err('Flag --record has been deprecated, --record will be removed in the future\n');
  const values: Readonly<Record<string, unknown>> = flags;
  const line = [path, ...args, ...[...given].map((name) => `--${name}=${values[name]}`)].join(' ');
  return (object) => (flags.record ? withAnnotation(object, CHANGE_CAUSE_ANNOTATION, line) : object);
}
