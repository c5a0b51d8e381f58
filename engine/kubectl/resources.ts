import { quote } from '../api/quote.ts';
import type { Kind, KubeObject, ObjectOf } from '../api/types/index.ts';
import { ApiError } from '../apiserver/errors.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Invocation } from './command.ts';
import { KubectlError, requireServer } from './errors.ts';
import { type ObjectFilter, objectFilter } from './filter.ts';
import { qualifiedResource, resolveKind, SIMULATED_TYPES } from './kinds.ts';

/** Whichever of the choosing flags in `common-flags.ts` a command takes. */
export interface ChoosingFlags {
  readonly filename?: readonly string[];
  readonly recursive?: boolean;
  readonly selector?: string;
  readonly 'field-selector'?: string;
  readonly all?: boolean;
  readonly 'all-namespaces'?: boolean;
}

export type ChoosingCall = Omit<Invocation, 'flags'> & { readonly flags: ChoosingFlags };

export interface ChoosingOptions {
  /** The arguments that name objects, when they are not all of `call.args`. */
  readonly args?: readonly string[];
  /** Whether a type alone means all its objects, as it does to `get` and `describe`. */
  readonly typeMeansAll?: boolean;
  /** Whether `--all` is refused beside a name or a selector. Only `delete` does so; the others let those win. */
  readonly allIsSelector?: boolean;
  readonly singleType?: boolean;
  readonly ignoreNotFound?: boolean;
}

/** One request to the API server: for the named object, or else for a list. */
export interface Target {
  readonly kind: Kind;
  /** Absent for a cluster-scoped kind, and for a list across all namespaces. */
  readonly namespace?: string;
  readonly name?: string;
  /** The manifest that named it. */
  readonly source?: string;
}

export interface Selection {
  readonly objects: KubeObject[];
  readonly targets: readonly Target[];
}

const NO_RESOURCE = `You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'`;

function refuse(message: string): never {
  throw new KubectlError(message);
}

function splitTypes(text: string): string[] {
  return [...new Set(text.split(','))];
}

function splitTypeAndName(arg: string): [type: string, name: string] {
  const [type, name, ...extra] = arg.split('/');
  if (extra.length > 0) refuse('arguments in resource/name form may not have more than one slash');
  if (!type || !name || type.includes(','))
    refuse('arguments in resource/name form must have a single resource and name');
  return [type, name];
}

/** Arguments are either `TYPE/NAME...`, or `TYPE[,TYPE] [NAME...]`. */
function readArguments(args: readonly string[]): { types: string[]; names: string[]; pairs: [string, string][] } {
  const [first, ...names] = args;
  const types = first === undefined ? [] : splitTypes(first);
  const words =
    types.length > 1 && names.length > 0 ? types.flatMap((type) => names.map((name) => `${type}/${name}`)) : args;
  if (!words.some((word) => word.includes('/'))) {
    const all = SIMULATED_TYPES.filter(({ inAll }) => inAll).map(({ plural }) => plural);
    return { types: types.flatMap((type) => (type === 'all' ? all : [type])), names, pairs: [] };
  }
  if (!words.every((word) => word.includes('/'))) {
    refuse(
      "there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'",
    );
  }
  return { types: [], names: [], pairs: words.map(splitTypeAndName) };
}

/** Turns a command's arguments and flags into requests, with the checks of kubectl's resource builder. */
export async function resolveTargets(call: ChoosingCall, options: ChoosingOptions = {}): Promise<Target[]> {
  const { flags } = call;
  requireServer(call.cluster);
  const hasSelector = Boolean(flags.selector?.trim() || flags['field-selector']?.trim());
  const selectsAll = flags.all && options.allIsSelector;
  if (selectsAll && hasSelector) refuse("setting 'all' parameter but found a non empty selector. ");
  const { types, names, pairs } = readArguments(options.args ?? call.args);

  if (flags.filename?.length) {
    if (types.length > 0) {
      refuse('when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well');
    }
    if (pairs.length > 0) refuse('resource/name arguments cannot be provided when a path is specified');
    return (await import('./file-targets.ts')).fileTargets(call);
  }

  async function resolveAll(texts: readonly string[]): Promise<Kind[]> {
    const kinds: Kind[] = [];
    if (texts.includes('ev'))
      call.warn('short name "ev" could also match lower priority resource events.events.k8s.io');
    for (const text of texts) kinds.push(await resolveKind(text));
    if (options.singleType && new Set(kinds).size > 1) refuse('you may only specify a single resource type');
    return kinds;
  }
  function target(kind: Kind, name?: string): Target {
    if (!KINDS[kind].namespaced) return { kind, name };
    if (!flags['all-namespaces']) return { kind, name, namespace: call.namespace };
    return name === undefined ? { kind } : refuse('a resource cannot be retrieved by name across all namespaces');
  }

  if (hasSelector || selectsAll || ((options.typeMeansAll || flags.all) && types.length > 0 && names.length === 0)) {
    if (names.length > 0) refuse('name cannot be provided when a selector is specified');
    if (pairs.length > 0) refuse('selectors and the all flag cannot be used when passing resource/name arguments');
    if (types.length === 0) refuse('at least one resource must be specified to use a selector');
    return [...new Set(await resolveAll(types))].map((kind) => target(kind));
  }
  if (pairs.length > 0) {
    return (await resolveAll(pairs.map(([type]) => type))).map((kind, index) => target(kind, pairs[index]?.[1]));
  }
  if (names.length > 0 && types.length > 1) refuse('you must specify only one resource');
  const [kind = refuse(NO_RESOURCE)] = await resolveAll(types);
  if (names.length === 0) refuse('resource(s) were provided, but no name was specified');
  return names.map((name) => target(kind, name));
}

/** A stored object as a client reads it. */
export function present<T extends KubeObject>({ heartbeats }: Cluster, object: T): T {
  return object.kind === 'Lease' ? (heartbeats.present(object) as T) : object;
}

/** One object, or the API server's NotFound. The namespace is ignored for a cluster-scoped kind. */
export function getObject<K extends Kind>(cluster: Cluster, kind: K, name: string, namespace?: string): ObjectOf<K> {
  if (name === '') refuse('resource name may not be empty');
  const forbidden = name === '.' || name === '..' ? `be '${name}'` : name.includes('%') && "contain '%'";
  if (forbidden) refuse(`invalid resource name ${quote(name)}: [may not ${forbidden}]`);
  const scope = KINDS[kind].namespaced ? namespace : undefined;
  const object = cluster.store.get(kind, name, scope);
  if (object) return present(cluster, object);
  const missingNamespace = scope !== undefined && !cluster.store.get('Namespace', scope);
  const [resource, missing] = missingNamespace ? ['namespaces', scope] : [qualifiedResource(kind), name];
  throw new ApiError('NotFound', `${resource} ${quote(missing)} not found`);
}

export function targetFilter({ flags }: ChoosingCall, { kind, namespace, name }: Target): ObjectFilter {
  if (name !== undefined) return ({ metadata }) => metadata.name === name && metadata.namespace === namespace;
  const matches = objectFilter(kind, flags.selector?.trim() ?? '', flags['field-selector']?.trim() ?? '');
  return (object) => (namespace === undefined || object.metadata.namespace === namespace) && matches(object);
}

export function fetchTarget(call: ChoosingCall, target: Target): KubeObject[] {
  const { cluster } = call;
  const { kind, namespace, name } = target;
  if (kind === 'Endpoints') call.warn('v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice');
  if (name !== undefined) return [getObject(cluster, kind, name, namespace)];
  const objects = cluster.store.list(kind, namespace).filter(targetFilter(call, target));
  return objects.map((object) => present(cluster, object));
}

/** The objects that a command line names. One that is missing goes to `call.fail`, and the rest are returned. */
export async function selectObjects(call: ChoosingCall, options: ChoosingOptions = {}): Promise<Selection> {
  const targets = await resolveTargets(call, options);
  const objects = targets.flatMap((target) => {
    try {
      return fetchTarget(call, target);
    } catch (error) {
      if (!(options.ignoreNotFound && error instanceof ApiError && error.reason === 'NotFound')) call.fail(error);
      return [];
    }
  });
  return { objects, targets };
}
