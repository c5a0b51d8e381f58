import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Simulation } from '../sim/simulation.ts';
import { createContext } from './context.ts';
import { decode } from './decode.ts';
import { ApiError } from './errors.ts';
import { KINDS } from './kinds/index.ts';
import { fieldOf, fieldsOf, schemaOf } from './schema/index.ts';
import { Store } from './store.ts';
import { loneApiServer, podDraft } from './testing.ts';

Store.freezeObjects = true;

describe('writes', () => {
  test('a refusal or a dry run changes nothing', () => {
    const { api, sim } = loneApiServer();
    const before = sim.snapshot();
    const unnamed = { name: undefined, generateName: 'web-' };
    expect(() => api.create(podDraft({ containers: [] }, unnamed))).toThrow('spec.containers: Required value');
    api.create(podDraft({}, unnamed), { dryRun: true });
    expect(sim.snapshot()).toEqual(before);
  });

  test('an update with no change is no write, and a stale one is a conflict', () => {
    const { api } = loneApiServer();
    const pod = api.create(podDraft());
    expect(api.update(decode('Pod', pod))).toBe(pod);
    const labelled = api.update({ ...pod, metadata: { ...pod.metadata, labels: { a: 'b' } } });
    expect(labelled.spec).toBe(pod.spec);
    expect(() => api.update(pod)).toThrow('the object has been modified');
  });

  test('nothing is written while etcd is down', () => {
    const { api, sim } = loneApiServer();
    const pod = api.create(podDraft());
    sim.processes.stop('etcd');
    for (const write of [() => api.create(podDraft()), () => api.update(pod), () => api.delete(pod)]) {
      expect(write).toThrow(expect.objectContaining({ reason: 'Unreachable' }));
    }
  });

  test('a billion replicas are refused as not simulated', () => {
    const template = { metadata: { labels: { a: 'b' } }, spec: podDraft().spec };
    const spec = { replicas: 1e9, selector: { matchLabels: { a: 'b' } }, template };
    expect(() => loneApiServer().api.create({ ...podDraft(), kind: 'Deployment', spec })).toThrow(
      expect.objectContaining({ reason: 'NotSimulated', message: expect.stringContaining('at most 60000') }),
    );
  });

  test('__proto__ is only a key', () => {
    const raw = JSON.parse('{"__proto__": {"a": 1}, "data": {"__proto__": "x"}}');
    const warnings = [];
    const { data } = decode('ConfigMap', raw, { warn: (message) => warnings.push(message) });
    expect(Object.entries(data)).toEqual([['__proto__', 'x']]);
    expect(warnings).toEqual(['unknown field "__proto__"']);
  });

  test('a claim is said not to be simulated', () => {
    const warnings = [];
    const draft = podDraft({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] });
    loneApiServer().api.create(draft, { warn: (message) => warnings.push(message) });
    expect(warnings).toEqual([expect.stringContaining('volume plugins are not simulated')]);
  });

  test('the schema gives merge keys', () => {
    expect(fieldOf(fieldOf(schemaOf('Pod'), 'spec').type, 'containers')).toMatchObject({ mergeKey: 'name' });
  });

  test.each(Object.keys(KINDS))('any sparse %s is stored or refused, and never crashes the server', (kind) => {
    const scalars = { string: ['', 'a', 'In'], bool: [true, false], Quantity: ['1', '-1m'], IntOrString: [0, 'a'] };
    const sparse = (type, pick) => {
      if (pick(8) === 0) return null;
      if (type.shape === 'list') return Array.from({ length: pick(3) }, () => sparse(type.element, pick));
      if (type.shape === 'map') return { a: sparse(type.element, pick) };
      const choices = scalars[type.name] ?? (type.name.startsWith('int') ? [0, 1, -1] : [null]);
      if (type.shape === 'scalar') return choices[pick(choices.length)];
      const fields = [...fieldsOf(type).values()].filter(({ presence }) => pick(presence === 'always' ? 1 : 3) === 0);
      return Object.fromEntries(fields.map(({ name, type: inner }) => [name, sparse(inner, pick)]));
    };
    const { api } = loneApiServer([]);
    const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat())), fc.boolean(), (numbers, named) => {
      const raw = sparse(schemaOf(kind), (count) => numbers.next().value % count) ?? {};
      if (named) raw.metadata = { name: 'a', namespace: 'default' };
      try {
        expect(api.create(decode(kind, raw), { dryRun: true, warn: () => {} }).metadata.name).toBeTruthy();
      } catch (error) {
        expect(error).toBeInstanceOf(ApiError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
  });
});

describe('admission', () => {
  test('the default tolerations last as long as the flags say', () => {
    const { api } = loneApiServer(['--default-unreachable-toleration-seconds=20']);
    expect(api.create(podDraft()).spec.tolerations.map((each) => each.tolerationSeconds)).toEqual([300, 20]);
  });

  test('a pod mounts its token, and needs its account to exist', () => {
    const { api } = loneApiServer([]);
    const { volumes, containers } = api.create(podDraft()).spec;
    expect(volumes[0].name).toMatch(/^kube-api-access-\w{5}$/);
    expect(containers[0].volumeMounts[0].name).toBe(volumes[0].name);
    expect(() => api.create(podDraft({ serviceAccountName: 'x' }))).toThrow('serviceaccount "x" not found');
  });

  test('the one default PriorityClass applies to pods that name none', () => {
    const { api } = loneApiServer();
    const usual = { kind: 'PriorityClass', metadata: { name: 'usual' }, value: 7, globalDefault: true };
    api.create(usual);
    expect(api.create(podDraft()).spec).toMatchObject({ priority: 7, priorityClassName: 'usual' });
    expect(() => api.create({ ...usual, metadata: { name: 'other' } })).toThrow('Only one default can exist');
  });
});

describe('binding', () => {
  test.each([
    [{ nodeName: 'a' }, 'pod web is already assigned to node "a"'],
    [{ schedulingGates: [{ name: 'a' }] }, 'pod web has non-empty .spec.schedulingGates'],
  ])('refuses %j', (spec, problem) => {
    const { api } = loneApiServer();
    const pod = api.create(podDraft(spec));
    expect(() => api.bind(pod, 'b')).toThrow(`Operation cannot be fulfilled on pods/binding "web": ${problem}`);
  });
});

describe('deletion', () => {
  test('a pod with no node goes at once', () => {
    const { api, store } = loneApiServer();
    api.delete(api.create(podDraft()));
    expect(store.list('Pod')).toEqual([]);
  });

  test('a grace period can be shortened and not lengthened', () => {
    const { api, store, sim } = loneApiServer();
    const pod = api.create(podDraft({ nodeName: 'a' }));
    const deadlineAfter = (gracePeriodSeconds) => {
      api.delete(pod, { gracePeriodSeconds });
      sim.advance(2000);
      return store.list('Pod')[0]?.metadata.deletionTimestamp.slice(14, 19);
    };
    expect([undefined, 60, 10, 0].map(deadlineAfter)).toEqual(['00:30', '00:30', '00:10', undefined]);
  });

  test.each([
    ['Orphan', 'orphan'],
    ['Foreground', 'foregroundDeletion'],
  ])('%s waits for its finalizer to be removed', (propagationPolicy, finalizer) => {
    const { api, store } = loneApiServer();
    api.delete(api.create(podDraft()), { propagationPolicy });
    const [marked] = store.list('Pod');
    expect(marked.metadata.finalizers).toEqual([finalizer]);
    api.update({ ...marked, metadata: { ...marked.metadata, finalizers: [] } });
    expect(store.list('Pod')).toEqual([]);
  });

  test('an evicted pod says why it is going', () => {
    const { api, store } = loneApiServer();
    api.evict(api.create(podDraft({ nodeName: 'a' })));
    expect(store.list('Pod')[0]).toMatchObject({
      metadata: { deletionGracePeriodSeconds: 30, generation: 2 },
      status: { conditions: [{ type: 'DisruptionTarget', reason: 'EvictionByEvictionAPI' }] },
    });
  });

  test('a namespace takes nothing new while it terminates, and goes when finalized', () => {
    const { api, store } = loneApiServer();
    const team = api.create({ kind: 'Namespace', metadata: { name: 'team' } });
    api.delete(team);
    expect(() => api.create(podDraft({}, { namespace: 'team' }))).toThrow('because it is being terminated');
    api.finalizeNamespace(team);
    expect(store.get('Namespace', 'team')).toBeUndefined();
    expect(() => api.delete(store.get('Namespace', 'default'))).toThrow('this namespace may not be deleted');
  });
});

describe('events', () => {
  const source = { component: 'test' };
  const report = { type: 'Normal', reason: 'Seen', message: 'seen' };

  test('a repeat is counted, and expires an hour after it, also in a restored cluster', () => {
    const { api, events, sim } = loneApiServer();
    const pod = api.create(podDraft());
    events.record(source, pod, report);
    sim.advance(60_000);
    events.record(source, pod, report);
    const restored = createContext(new Simulation(sim.snapshot()));
    restored.sim.advance(3_599_000);
    expect(restored.store.list('Event')).toMatchObject([{ count: 2, lastTimestamp: '2026-01-05T09:01:00Z' }]);
    restored.sim.advance(1000);
    expect(restored.store.list('Event')).toEqual([]);
    expect(restored.sim.nextDeadline).toBeUndefined();
  });

  test('an event with an action repeats as a series', () => {
    const { api, events, store } = loneApiServer();
    const pod = api.create(podDraft());
    for (let i = 0; i < 2; i++) events.record(source, pod, { ...report, action: 'Scheduling' });
    expect(store.list('Event')).toMatchObject([{ series: { count: 2 }, lastTimestamp: null, source: {} }]);
  });

  test('a flood is combined from the tenth message and held back after the twenty-fifth', () => {
    const { api, events, store, sim } = loneApiServer();
    const pod = api.create(podDraft());
    for (let i = 1; i <= 100; i++) events.record(source, pod, { ...report, message: `${i}` });
    expect(store.list('Event')).toHaveLength(10);
    expect(store.list('Event')[9]).toMatchObject({ message: '(combined from similar events): 25', count: 16 });
    expect(sim.snapshot().agenda).toHaveLength(1);
  });
});
