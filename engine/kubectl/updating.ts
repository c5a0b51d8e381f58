import { keyOf } from '../api/objects.ts';
import type { KubeObject } from '../api/types/index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { KubectlError } from './errors.ts';
import { dryRunOf, type PrintingCall } from './output.ts';
import type { ChoosingFlags } from './resources.ts';

/** The object as it is stored now. A newer object of the same name is another object. */
export function latest<T extends KubeObject>({ store }: Cluster, object: T): T | undefined {
  const stored = store.all(object.kind).get(keyOf(object));
  return stored?.metadata.uid === object.metadata.uid ? (stored as T) : undefined;
}

/** Visits each object as it is by its turn, since the cluster reacts to each write. One failure spares the rest. */
export function visitEach<T extends KubeObject>(
  call: Pick<PrintingCall, 'cluster' | 'fail'>,
  objects: readonly T[],
  visit: (object: T) => void,
): void {
  for (const object of objects) {
    try {
      visit(latest(call.cluster, object) ?? object);
    } catch (error) {
      call.fail(error);
    }
  }
}

/** Writes a changed object as far as `--dry-run` allows, and lets the cluster react. */
export function saveObject<T extends KubeObject>(call: PrintingCall, object: T): T {
  const dryRun = dryRunOf(call);
  if (dryRun === 'client') return object;
  const saved = call.cluster.api.update(object, { dryRun: dryRun === 'server', warn: call.warn });
  call.cluster.sim.settle();
  return saved;
}

/** An object, a template or a manifest. */
export interface Annotated {
  readonly metadata?: { readonly annotations?: Record<string, string> };
}

export function withAnnotation<T extends Annotated>(object: T, key: string, value: string): T {
  return {
    ...object,
    metadata: { ...object.metadata, annotations: { ...object.metadata?.annotations, [key]: value } },
  };
}

export function refuseAllWithSelector(flags: ChoosingFlags): void {
  const other = (['selector', 'field-selector'] as const).find((name) => flags[name]);
  if (flags.all && other) throw new KubectlError(`cannot set --all and --${other} at the same time`);
}

export function requireResources(resources: readonly string[], flags: ChoosingFlags): void {
  if (resources.length > 0 || flags.filename?.length) return;
  throw new KubectlError('one or more resources must be specified as <resource> <name> or <resource>/<name>');
}

function isKeyChange(arg: string): boolean {
  return /^[^=].*=|.-$/s.test(arg);
}

/** Splits `pod web a=1 b-` into what names objects and what changes them. */
export function splitChanges(
  args: readonly string[],
  noun: string,
  isChange = isKeyChange,
): { resources: string[]; changes: string[] } {
  const at = args.findIndex(isChange);
  const changes = at < 0 ? [] : args.slice(at);
  const stray = changes.find((arg) => !isChange(arg));
  if (stray !== undefined) throw new KubectlError(`all resources must be specified before ${noun} changes: ${stray}`);
  return { resources: args.slice(0, args.length - changes.length), changes };
}

/** Reads `key=value` as a setting and `key-` as a removal. */
export function readChanges(changes: readonly string[]): { set: Map<string, string>; remove: string[] } {
  const set = new Map<string, string>();
  const remove: string[] = [];
  for (const change of changes) {
    const at = change.indexOf('=');
    if (at > 0) set.set(change.slice(0, at), change.slice(at + 1));
    else remove.push(change.slice(0, -1));
  }
  return { set, remove };
}

/** Several messages as one, the way Go prints an aggregate error. */
export function joinMessages(messages: readonly string[]): string {
  const distinct = [...new Set(messages)];
  return distinct.length > 1 ? `[${distinct.join(', ')}]` : distinct.join('');
}
