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
