import type { Node } from '../../api/types/index.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { type Command, defineCommand, type Invocation } from '../command.ts';
import { DRY_RUN_FLAG, SELECTOR_FLAG } from '../common-flags.ts';
import { KubectlError, usageError } from '../errors.ts';
import { groupOf } from '../kinds.ts';
import { resultPrinter } from '../output.ts';
import { fetchTarget, resolveTargets } from '../resources.ts';
import { saveObject, visitEach } from '../updating.ts';

export const CORDON_FLAGS = { ...SELECTOR_FLAG, ...DRY_RUN_FLAG } as const;
type Call = Invocation<typeof CORDON_FLAGS>;

/** The nodes that the command line names. One that is missing stops the command before it changes any. */
export async function chosenNodes(call: Call): Promise<Node[]> {
  const { args, flags, given, path } = call;
  if (args.length === 0 && !given.has('selector')) {
    throw usageError(call, `USAGE: ${path.replace('kubectl ', '')} NODE [flags]`);
  }
  if (args.length > 0 && flags.selector)
    throw usageError(call, 'cannot specify both a node name and a --selector option');
  const named = flags.selector ? ['nodes'] : args.map((arg) => (arg.includes('/') ? arg : `nodes/${arg}`));
  const targets = await resolveTargets(call, { args: named, singleType: true });
  return targets
    .flatMap((target) => fetchTarget(call, target))
    .map((object) => {
      if (object.kind === 'Node') return object;
      const { apiVersion, plural } = KINDS[object.kind];
      throw new KubectlError(`expected resource of type node, got "${groupOf(apiVersion)}/v1, Resource=${plural}"`);
    });
}

export async function setUnschedulable(call: Call, nodes: readonly Node[], unschedulable: boolean): Promise<void> {
  const print = await resultPrinter(call);
  const operation = unschedulable ? 'cordoned' : 'uncordoned';
  visitEach(call, nodes, (node) => {
    if ((node.spec.unschedulable ?? false) === unschedulable) return print(node, `already ${operation}`);
    print(saveObject(call, { ...node, spec: { ...node.spec, unschedulable: unschedulable || undefined } }), operation);
  });
}

function cordonCommand(name: string, summary: string, unschedulable: boolean): Command {
  return defineCommand({
    name,
    summary,
    usage: 'NODE',
    flags: CORDON_FLAGS,
    run: async (call) => setUnschedulable(call, await chosenNodes(call), unschedulable),
  });
}

export const cordon = cordonCommand('cordon', 'Keep new pods off a node. The pods already there stay.', true);
export const uncordon = cordonCommand('uncordon', 'Let new pods onto a node again.', false);
