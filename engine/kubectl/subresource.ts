import { quote } from '../api/quote.ts';
import type { Kind, KubeObject } from '../api/types/index.ts';
import { ApiError } from '../apiserver/errors.ts';
import { notSimulated } from './errors.ts';
import type { Flags } from './flags.ts';

export type Subresource = 'status' | 'resize';

export const SUBRESOURCE_FLAG = {
  subresource: { type: 'string', help: 'Go through "status", or a pod\'s "resize" to change CPU and memory in place.' },
} as const satisfies Flags;

const UNSIMULATED: Partial<Record<Kind, readonly string[]>> = {
  Deployment: ['scale'],
  Namespace: ['finalize'],
  Node: ['proxy'],
  Pod: ['attach', 'binding', 'ephemeralcontainers', 'eviction', 'exec', 'log', 'portforward', 'proxy'],
  ReplicaSet: ['scale'],
  Service: ['proxy'],
  ServiceAccount: ['token'],
  StatefulSet: ['scale'],
};

/** What `--subresource` names on this object. Throws the API server's NotFound if the object has no such thing. */
export function subresourceOf(object: KubeObject, name: string): Subresource | undefined {
  if (name === '') return undefined;
  if ((name === 'status' && 'status' in object) || (name === 'resize' && object.kind === 'Pod')) return name;
  if (UNSIMULATED[object.kind]?.includes(name)) throw notSimulated(`the subresource ${quote(name)}`);
  throw new ApiError('NotFound', 'the server could not find the requested resource');
}
