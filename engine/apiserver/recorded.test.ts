// Each line of recorded/writes.jsonl is a create, or a create and a merge patch, with the answer of Kubernetes v1.34.3.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decode } from './decode.ts';
import { ApiError } from './errors.ts';
import { Store } from './store.ts';
import { loneApiServer } from './testing.ts';

Store.freezeObjects = true;

const cases = readFileSync(new URL('recorded/writes.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function merge(target, patch) {
  if (typeof patch !== 'object' || Array.isArray(patch)) return patch;
  return { ...target, ...Object.fromEntries(Object.keys(patch).map((key) => [key, merge(target?.[key], patch[key])])) };
}

function masked({ metadata: { uid, resourceVersion, creationTimestamp, ...metadata }, ...rest }) {
  const text = JSON.stringify({ ...rest, metadata }).replaceAll(uid, 'UID');
  return JSON.parse(text.replace(/"20\d\d-[^"]*Z"/g, '"TIME"').replace(/"10(\.\d+){3}"/g, '"IP"'));
}

const withoutUids = (text) => text?.replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'UID');

function answer({ object, change }) {
  const { api } = loneApiServer();
  api.create({ kind: 'PriorityClass', metadata: { name: 'system-node-critical' }, value: 2_000_001_000 });
  const warnings = [];
  const options = { warn: (message) => warnings.push(message) };
  const read = (raw) => decode(object.kind, raw, { fieldValidation: 'Strict' });
  try {
    let stored = api.create(read(merge({ metadata: { namespace: 'default' } }, object)), change ? {} : options);
    if (change) stored = { ...api.update(read(merge(stored, change)), options), status: undefined };
    return { stored: masked(stored), warnings: warnings.length > 0 ? warnings : undefined };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { error: withoutUids(error.message) };
  }
}

test.each(cases.map((each) => [each.object.kind, each.name, each]))('%s: %s', (_kind, _name, recorded) => {
  const { stored, warnings, error } = recorded;
  expect(answer(recorded)).toEqual({ stored, warnings, error: withoutUids(error) });
});
