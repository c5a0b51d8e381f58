import { quote } from '../../../api/quote.ts';
import { decodeBinding } from '../../../apiserver/decode.ts';
import { ExitError, notSimulated } from '../../errors.ts';
import { dryRunOf } from '../../output.ts';
import type { Manifest } from '../../recognise.ts';
import { getObject } from '../../resources.ts';
import { requestOptions, type SubmitCall } from '../../submit.ts';

/** A Binding is a request, not an object: nothing is stored, and the server answers with a nameless Status. */
export function createBinding(call: SubmitCall, { raw, source }: Manifest): void {
  const { cluster, host, flags } = call;
  const dryRun = dryRunOf(call);
  if (flags.output && flags.output !== 'name') throw notSimulated(`-o ${flags.output} for a Binding`);
  const suffix = { none: '', client: ' (dry run)', server: ' (server dry run)' }[dryRun];
  const report = (name: string): void => host.out(`${name}${flags.output ? '' : ` created${suffix}`}\n`);
  if (dryRun === 'client') {
    report(`binding/${raw.metadata?.name}`);
    return;
  }

  const options = requestOptions(call);
  const { metadata, target } = decodeBinding(raw, options);
  const problems = [];
  if (target.kind && target.kind !== 'Node') {
    problems.push(`target.kind: Unsupported value: ${quote(target.kind)}: supported values: "Node", "<empty>"`);
  }
  if (!target.name) problems.push('target.name: Required value');
  if (problems.length > 0) {
    const list = problems.length > 1 ? `[${problems.join(', ')}]` : problems[0];
    throw new ExitError(`Error from server: error when creating ${quote(source)}: ${list}`);
  }
  cluster.api.bind(getObject(cluster, 'Pod', metadata.name ?? '', metadata.namespace), target.name ?? '', options);
  report('status/<unknown>');
}
