import type { Draft, Kind } from '../../api/types/index.ts';
import { ApiError } from '../../apiserver/errors.ts';
import { KubectlError } from '../errors.ts';
import type { Flags, FlagValues } from '../flags.ts';
import { isPatchType, parsePatch, patchedLocally } from '../patch/index.ts';
import { typed } from './generate.ts';

export const OVERRIDE_FLAGS = {
  overrides: { type: 'string', help: 'A JSON patch for the generated object, for fields that have no flag.' },
  'override-type': { type: 'string', default: 'merge', help: 'The type of that patch: json, merge or strategic.' },
} as const satisfies Flags;

/** As in kubectl, a misspelt field is dropped without a word. */
export function withOverrides<K extends Kind>(draft: Draft<K>, flags: FlagValues<typeof OVERRIDE_FLAGS>): Draft<K> {
  const { overrides, 'override-type': type } = flags;
  if (!overrides) return draft;
  if (!isPatchType(type)) throw new KubectlError(`invalid override type: ${type}`);
  try {
    return typed<K>(draft.kind, patchedLocally(typed<K>(draft.kind, draft), parsePatch(type, overrides)));
  } catch (error) {
    if (!(error instanceof ApiError) || error.reason !== 'BadRequest') throw error;
    throw new KubectlError(
      { merge: 'Invalid JSON Patch', strategic: 'invalid JSON document', json: error.message }[type],
    );
  }
}
