import type { Kind, KubeObject } from '../api/types/index.ts';
import { KINDS } from './kinds/index.ts';

export type StatusReason =
  | 'AlreadyExists'
  | 'BadRequest'
  | 'Conflict'
  | 'Forbidden'
  | 'InternalError'
  | 'Invalid'
  | 'MethodNotAllowed'
  | 'NotFound'
  | 'TooManyRequests'
  /** A Status that gives no reason. */
  | 'Unknown'
  /** No answer at all: the API server is down. */
  | 'Unreachable'
  /** Real Kubernetes would accept this, and the engine cannot do it. */
  | 'NotSimulated';

export interface StatusDetails {
  readonly kind: string;
  readonly name: string;
  /** For `Invalid`: one `path: problem` for each field. */
  readonly causes: readonly string[];
}

/** A refusal, with the reason and the message of the Status that the real API server returns. */
export class ApiError extends Error {
  readonly reason: StatusReason;
  readonly details?: StatusDetails;

  constructor(reason: StatusReason, message: string, details?: StatusDetails) {
    super(message);
    this.reason = reason;
    this.details = details;
  }
}

/** The API group, with a leading dot unless it is the core group. */
function groupSuffix(kind: Kind): string {
  const { apiVersion } = KINDS[kind];
  return apiVersion.includes('/') ? `.${apiVersion.split('/')[0]}` : '';
}

/** `deployments.apps "web"` */
function subject(kind: Kind, name: string): string {
  return `${KINDS[kind].plural}${groupSuffix(kind)} ${JSON.stringify(name)}`;
}

export function notFound(kind: Kind, name: string): ApiError {
  return new ApiError('NotFound', `${subject(kind, name)} not found`);
}

export function alreadyExists({ kind, metadata }: KubeObject): ApiError {
  const note = metadata.deletionTimestamp ? 'object is being deleted: ' : '';
  return new ApiError('AlreadyExists', `${note}${subject(kind, metadata.name)} already exists`);
}

export function conflict({ kind, metadata }: KubeObject, problem: string): ApiError {
  return new ApiError('Conflict', `Operation cannot be fulfilled on ${subject(kind, metadata.name)}: ${problem}`);
}

/** An object that has no name yet goes by its `generateName`. */
export function forbidden({ kind, metadata }: KubeObject, problem: string): ApiError {
  const name = metadata.name || metadata.generateName || 'Unknown';
  return new ApiError('Forbidden', `${subject(kind, name)} is forbidden: ${problem}`);
}

/** Several problems in one message, each said once. */
export function aggregate(problems: readonly string[]): string {
  const distinct = [...new Set(problems)];
  return distinct.length === 1 ? distinct.join() : `[${distinct.join(', ')}]`;
}

export function invalid({ kind, metadata: { name = '' } }: KubeObject, errors: readonly string[]): ApiError {
  const causes = [...new Set(errors)];
  const message = `${kind}${groupSuffix(kind)} ${JSON.stringify(name)} is invalid: ${aggregate(causes)}`;
  return new ApiError('Invalid', message, { kind, name, causes });
}
