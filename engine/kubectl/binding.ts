import { quote } from '../api/quote.ts';
import { decodeBinding } from '../apiserver/decode.ts';
import { ExitError, withSource } from './errors.ts';
import type { Manifest } from './recognise.ts';
import { getObject } from './resources.ts';
import { requestOptions, type SubmitCall } from './submit.ts';

/** A Binding is a request, not an object: nothing is stored, and this is all that the server answers. */
export const BOUND = { apiVersion: 'v1', kind: 'Status', metadata: {}, status: 'Success', code: 201 } as const;

export function sendBinding(call: SubmitCall, { raw, source }: Manifest): void {
  const { cluster } = call;
  const options = requestOptions(call);
  try {
    const { metadata, target } = decodeBinding(raw, options);
    const problems: string[] = [];
    if (target.kind && target.kind !== 'Node') {
      problems.push(`target.kind: Unsupported value: ${quote(target.kind)}: supported values: "Node", "<empty>"`);
    }
    if (!target.name) problems.push('target.name: Required value');
    if (problems.length > 0) {
      const list = problems.length > 1 ? `[${problems.join(', ')}]` : problems[0];
      throw new ExitError(`Error from server: error when creating ${quote(source)}: ${list}`);
    }
    cluster.api.bind(getObject(cluster, 'Pod', metadata.name ?? '', metadata.namespace), target.name ?? '', options);
  } catch (error) {
    throw error instanceof ExitError ? error : withSource(error, 'creating', source);
  }
}
