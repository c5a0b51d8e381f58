import { quote } from '../api/quote.ts';
import { ApiError } from '../apiserver/errors.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { LimitError } from '../sim/simulation.ts';

export const SERVER_ADDRESS = 'controlplane:6443';

/** A failure that kubectl finds by itself. It prints as `error: MESSAGE`. */
export class KubectlError extends Error {}

/** Ends the command with a status. Its message, if it has one, prints with no prefix. */
export class ExitError extends Error {
  readonly status: number;

  constructor(message = '', status = 1) {
    super(message);
    this.status = status;
  }
}

export function usageError({ path }: { readonly path: string }, message: string): KubectlError {
  return new KubectlError(`${message}\nSee '${path} -h' for help and examples`);
}

/** For what real kubectl can do and this one cannot. `what` is a singular noun phrase. */
export function notSimulated(what: string): ApiError {
  return new ApiError('NotSimulated', `${what} works on a real cluster, but is not simulated here`);
}

/** A manifest names one namespace, and `-n` another. */
export function namespaceMismatch(own: string, asked: string): KubectlError {
  return new KubectlError(
    `the namespace from the provided object ${quote(own)} does not match the namespace ${quote(asked)}. You must pass '--namespace=${own}' to perform this operation.`,
  );
}

export function requireServer(cluster: Cluster): void {
  if (!cluster.api.isUp) throw new ApiError('Unreachable', 'connection refused');
}

/** Names the manifest behind a failure: `error when creating "pod.yaml": ...`. */
export function withSource(error: unknown, verb: string, source: string | undefined): unknown {
  if (!source || !isFailure(error)) return error;
  const message = `error when ${verb} ${quote(source)}: ${error.message}`;
  return error instanceof ApiError ? new ApiError(error.reason, message, error.details) : new KubectlError(message);
}

/** Whether kubectl reports this to the user. Anything else, such as Ctrl-C or a bug, passes through it. */
export function isFailure(error: unknown): error is Error {
  return [KubectlError, ExitError, ApiError, LimitError].some((type) => error instanceof type);
}

function standardMessage(error: Error): string | undefined {
  if (error instanceof ExitError) return error.message;
  if (!(error instanceof ApiError)) return undefined;
  if (error.reason === 'NotSimulated') return `error: ${error.message}`;
  if (error.reason === 'Unknown') return `Error from server: ${error.message}`;
  if (error.reason !== 'Unreachable') return `Error from server (${error.reason}): ${error.message}`;
  return `The connection to the server ${SERVER_ADDRESS} was refused - did you specify the right host or port?`;
}

function invalidMessage({ details, message }: ApiError): string {
  if (!details) return `The request is invalid: ${message}`;
  const subject = details.kind || details.name ? `${details.kind} ${quote(details.name)}` : 'request';
  const causes = [...new Set(details.causes)];
  const list = causes.length > 1 ? causes.map((cause) => `\n* ${cause}`) : causes;
  return `The ${subject} is invalid${causes.length > 0 ? ': ' : ''}${list.join('')}\n`;
}

/** What kubectl's checkErr prints. A lone failure is worded differently from one of several. */
export function formatFailures(failures: readonly Error[]): string {
  const [only] = failures;
  if (!only || failures.length > 1) {
    return failures.map((error) => `${standardMessage(error) ?? error.message}\n`).join('');
  }
  const text =
    only instanceof ApiError && only.reason === 'Invalid'
      ? invalidMessage(only)
      : (standardMessage(only) ?? `error: ${only.message.replace(/^error: /, '')}`);
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}
