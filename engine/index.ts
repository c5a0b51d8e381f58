// What `import 'schedlab'` gives. It is a promise to other people's code: see docs/api.md before changing it.
import { SECOND } from './api/time.ts';
import type { Kind, KubeObject, ObjectOf } from './api/types/index.ts';
import { notFound } from './apiserver/errors.ts';
import { KINDS } from './apiserver/kinds/index.ts';
import type { Cluster as Engine } from './cluster/cluster.ts';
import { createCluster as createEngine, PRESETS, presetFiles } from './cluster/presets.ts';
import { explain } from './explain/index.ts';
import { explanationText } from './explain/text.ts';
import type { NodeVerdict } from './scheduler/decision.ts';
import { Shell } from './shell/shell.ts';

export type { Kind, NodeVerdict, ObjectOf };

export interface ClusterOptions {
  /** `kubeadm` unless given. */
  readonly preset?: 'kubeadm' | 'kind' | 'bare' | 'empty';
  /** A whole number that decides ties and generated names. 1 unless given. */
  readonly seed?: number;
  /** The shell's working folder: texts by relative path. It sees no real file. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface RunResult {
  /** The exit status of the last command. */
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Explanation {
  /** The explanation in English. */
  readonly text: string;
  /** The verdict on each node that the latest scheduling attempt looked at. */
  readonly nodes: readonly NodeVerdict[];
  /** For a Pending pod, fixes that worked on a copy of the cluster, the least invasive first. */
  readonly fixes: readonly { readonly summary: string; readonly command: string }[];
}

/** A simulated cluster, and a shell on it. Calls that return a promise take effect in the order they were made. */
export interface Cluster {
  /** The virtual time. */
  readonly now: Date;
  /** Runs bash, with kubectl and the nodes' commands. A command that fails gives a status, and does not reject. */
  run(script: string): Promise<RunResult>;
  /** Moves the virtual clock on, and does all that falls due. */
  advance(seconds: number): Promise<void>;
  /** A copy of one object. The namespace is `default` unless given. */
  get<K extends Kind>(kind: K, name: string, namespace?: string): ObjectOf<K> | undefined;
  /** Copies of a kind's objects, from every namespace unless one is given. */
  list<K extends Kind>(kind: K, namespace?: string): ObjectOf<K>[];
  /** Explains a pod's placement, and changes nothing. Rejects if there is no such pod. */
  why(pod: string, namespace?: string): Promise<Explanation>;
  /** An independent copy of the cluster and the working folder's text files, with a new shell. */
  fork(): Promise<Cluster>;
}

/** Creates a simulated cluster. The same options and calls always give the same results. */
export function createCluster({ preset = 'kubeadm', seed = 1, files = {} }: ClusterOptions = {}): Cluster {
  checkOneOf('preset', preset, PRESETS);
  if (!Number.isSafeInteger(seed) || seed < 0) throw new RangeError(`seed must be a whole number, not ${seed}`);
  return open(createEngine(preset, seed), { ...presetFiles(preset), ...files });
}

function checkOneOf(what: string, value: string, known: readonly string[]): void {
  if (!known.includes(value)) throw new RangeError(`unknown ${what} "${value}": choose one of ${known.join(', ')}`);
}

function scopeOf(kind: Kind, namespace: string | undefined): string | undefined {
  checkOneOf('kind', kind, Object.keys(KINDS));
  return KINDS[kind].namespaced ? namespace : undefined;
}

function open(engine: Engine, files: Readonly<Record<string, string>>): Cluster {
  let output = { stdout: '', stderr: '' };
  const shell = new Shell({ cluster: () => engine, files, write: (text, stream) => (output[stream] += text) });

  // A shell runs one script at a time.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  }

  /** Forks share stored objects, and a Lease's renewal time is worked out only when it is read. */
  function copy<T extends KubeObject>(object: T): T {
    return structuredClone(object.kind === 'Lease' ? (engine.heartbeats.present(object) as T) : object);
  }

  return {
    get now() {
      return new Date(engine.sim.now);
    },
    run: (script) =>
      inTurn(async () => {
        output = { stdout: '', stderr: '' };
        const status = await shell.run(script);
        return { status, ...output };
      }),
    advance: (seconds) =>
      inTurn(() => {
        const isTime = seconds >= 0 && !Number.isNaN(new Date(engine.sim.now + seconds * SECOND).getTime());
        if (!isTime) throw new RangeError(`cannot advance by ${seconds} seconds`);
        engine.sim.advance(Math.round(seconds * SECOND));
      }),
    get(kind, name, namespace = 'default') {
      const object = engine.store.get(kind, name, scopeOf(kind, namespace));
      return object && copy(object);
    },
    list: (kind, namespace) => engine.store.list(kind, scopeOf(kind, namespace)).map(copy),
    why: (name, namespace = 'default') =>
      inTurn(async () => {
        const pod = engine.store.get('Pod', name, namespace);
        if (!pod) throw notFound('Pod', name);
        const explanation = await explain(engine, pod);
        return {
          text: explanationText(explanation),
          nodes: structuredClone(explanation.decision?.nodes ?? []),
          fixes: explanation.fixes.map(({ summary, command }) => ({ summary, command })),
        };
      }),
    fork: () => inTurn(async () => open(engine.fork(), await shell.files())),
  };
}
