import { expect, it } from 'vitest';
import { openShell } from '#engine/shell/testing.ts';
import { KNOWN_ERRORS, recogniseError } from './error-help.ts';

const pod = (spec) =>
  `k apply -f - <<EOF\n{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: a}], ${spec}}}\nEOF`;
const deployment = 'k create deploy d --image=a';

const CAUSES = {
  unknownField: pod('toleration: []'),
  notAString: pod('nodeSelector: {gpu: true}'),
  notAList: pod('tolerations: {key: a}'),
  podIsFixed: `${pod('hostname: a')}\n${pod('hostname: b')}`,
  immutable: `${deployment}; k patch deploy d -p '{"spec":{"selector":{"matchLabels":{"a":"b"}},"template":{"metadata":{"labels":{"a":"b"}}}}}'`,
  selectorMismatch: `${deployment} --dry-run=client -o json | jq '.spec.selector.matchLabels.app="x"' | k create -f -`,
  unsupportedValue: pod('tolerations: [{key: a, effect: noschedule}]'),
  overwrite: 'k label node node01 a=b; k label node node01 a=c',
  alreadyExists: `${deployment}; ${deployment}`,
  noNamespace: 'k run p --image=a -n shop',
  notFound: 'k get pod web',
  quota: 'k create quota q --hard=pods=0; sleep 1; k run p --image=a',
  quotaNeedsRequests: 'k create quota q --hard=cpu=1; sleep 1; k run p --image=a',
  noPriorityClass: pod('priorityClassName: hihg'),
  drain: `${pod('nodeName: node01')}\nk drain node01`,
  budget: `${deployment}; k create pdb b --selector app=d --min-available 1; sleep 5; k drain node01 node02 --timeout=6s`,
};

it.each(KNOWN_ERRORS)('recognises %s in what the engine prints', async (name) => {
  expect(recogniseError(await openShell().run(CAUSES[name]))).toBe(name);
});

it('does not tell the reader to look for a node in another namespace', async () => {
  expect(recogniseError(await openShell().run('k get node node09'))).toBeUndefined();
});
