import { quote } from '../../../api/quote.ts';
import { parseSelector } from '../../../api/selector-syntax.ts';
import type { Requirement } from '../../../api/types/index.ts';
import { defineCommand } from '../../command.ts';
import { ExitError, KubectlError } from '../../errors.ts';
import { dryRunOf, resultPrinter } from '../../output.ts';
import { joinMessages } from '../../updating.ts';
import { chosenNodes, setUnschedulable } from '../cordon.ts';
import { removePods } from './evict.ts';
import { DRAIN_FLAGS, type DrainCall } from './flags.ts';
import { planDrain } from './plan.ts';

function podSelector({ flags }: DrainCall): Requirement[] {
  try {
    return parseSelector(flags['pod-selector']);
  } catch {
    throw new KubectlError('--pod-selector=<pod_selector> must be a valid label selector');
  }
}

/** kubectl prints the members of a list of errors with no `error:` before them, even when there is only one. */
function listed(messages: readonly string[]): Error[] {
  return messages.map((message) => new ExitError(message));
}

/** Returns what went wrong, if anything did. */
async function drainNode(call: DrainCall, node: string, selector: Requirement[]): Promise<Error[]> {
  const { host } = call;
  const { pods, warnings, refusals } = planDrain(call, node, selector);
  if (refusals.length > 0) return listed(refusals);
  if (warnings.length > 0) call.warn(warnings.join('; '));
  if (dryRunOf(call) === 'client') {
    for (const { metadata } of pods) host.out(`evicting pod ${metadata.namespace}/${metadata.name} (dry run)\n`);
    return [];
  }
  const errors = await removePods(call, pods);
  const left = errors.length > 0 ? planDrain(call, node, selector).pods : [];
  if (left.length > 0) {
    host.err(`There are pending pods in node ${quote(node)} when an error occurred: ${joinMessages(errors)}\n`);
    for (const { metadata } of left) host.err(`pod/${metadata.name}\n`);
  }
  return call.flags['disable-eviction'] ? errors.map((message) => new KubectlError(message)) : listed(errors);
}

export const drain = defineCommand({
  name: 'drain',
  summary: 'Cordon a node and evict its pods, as before maintenance.',
  usage: 'NODE',
  flags: DRAIN_FLAGS,
  async run(call) {
    const { host } = call;
    const selector = podSelector(call);
    const nodes = await chosenNodes(call);
    const print = await resultPrinter(call);
    await setUnschedulable(call, nodes, true);
    const pending: string[] = [];
    for (const node of nodes) {
      const { name } = node.metadata;
      const errors = await drainNode(call, name, selector);
      if (errors.length === 0) {
        print(node, 'drained');
        continue;
      }
      host.err(
        `error: unable to drain node ${quote(name)} due to error: ${joinMessages(errors.map(({ message }) => message))}, continuing command...\n`,
      );
      pending.push(` ${name}\n`);
      for (const error of errors) call.fail(error);
    }
    if (pending.length > 0) host.err(`There are pending nodes to be drained:\n${pending.join('')}`);
  },
});
