import { quote } from '../../api/quote.ts';
import type { KubeObject } from '../../api/types/index.ts';
import { ApiError } from '../../apiserver/errors.ts';
import type { DeleteOptions } from '../../apiserver/server.ts';
import { defineCommand, type Invocation } from '../command.ts';
import {
  ALL_FLAG,
  ALL_NAMESPACES_FLAG,
  DRY_RUN_FLAG,
  FIELD_SELECTOR_FLAG,
  FILE_FLAGS,
  SELECTOR_FLAG,
} from '../common-flags.ts';
import { KubectlError, withSource } from '../errors.ts';
import { type Flags, parseBoolean } from '../flags.ts';
import { qualifiedKind, qualifiedResource, typedName } from '../kinds.ts';
import { DRY_RUN_SUFFIX, dryRunOf } from '../output.ts';
import { fetchTarget, resolveTargets, type Target } from '../resources.ts';
import { latest, refuseAllWithSelector } from '../updating.ts';
import { Deadline, describeHoldup, timedOutOn } from '../waiting.ts';

const FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAG,
  ...FIELD_SELECTOR_FLAG,
  ...ALL_FLAG,
  ...ALL_NAMESPACES_FLAG,
  ...DRY_RUN_FLAG,
  output: { type: 'string', short: 'o', help: 'Print only TYPE/NAME with -o name.' },
  force: { type: 'boolean', help: 'Remove a pod from the API at once, without waiting for its kubelet.' },
  'grace-period': { type: 'int', default: -1, help: "Seconds that a pod has to stop, in place of the pod's own." },
  now: { type: 'boolean', help: 'The same as --grace-period=1.' },
  cascade: {
    type: 'string',
    default: 'background',
    bare: 'background',
    help: 'What happens to dependents: background, foreground or orphan.',
  },
  'ignore-not-found': { type: 'boolean', help: 'Treat a missing object as deleted.' },
  wait: { type: 'boolean', default: true, help: 'Return only once the objects are gone.' },
  timeout: { type: 'duration', help: 'How long to wait for that.' },
} as const satisfies Flags;
type Call = Invocation<typeof FLAGS>;

function propagationPolicy({ flags: { cascade }, host }: Call): DeleteOptions['propagationPolicy'] {
  const legacy = parseBoolean(cascade);
  const mode = legacy === undefined ? cascade : legacy ? 'background' : 'orphan';
  if (legacy !== undefined) {
    host.err(
      `warning: --cascade=${cascade} is deprecated (boolean value) and can be replaced with --cascade=${mode}.\n`,
    );
  }
  const policy = (['Background', 'Foreground', 'Orphan'] as const).find((each) => each.toLowerCase() === mode);
  if (policy) return policy;
  throw new KubectlError(`invalid cascade value (${cascade}). Must be "background", "foreground", or "orphan"`);
}

/** Only `--force` gives no grace at all; `--grace-period=0` alone means one second. */
function gracePeriod({ flags }: Call): number | undefined {
  if (flags.now && flags['grace-period'] !== -1)
    throw new KubectlError('--now and --grace-period cannot be specified together');
  const seconds = flags.now ? 1 : flags['grace-period'];
  if (!flags.force) return seconds < 0 ? undefined : Math.max(seconds, 1);
  if (seconds > 0) throw new KubectlError('--force and --grace-period greater than 0 cannot be specified together');
  return 0;
}

/** One object to delete, which may not exist. */
type Doomed = Target & { readonly name: string; readonly object?: KubeObject };

function expand(call: Call, target: Target): Doomed[] {
  const { kind, name, namespace } = target;
  if (name !== undefined) return [{ ...target, name, object: call.cluster.store.get(kind, name, namespace) }];
  return fetchTarget(call, target).map((object) => {
    return { kind, name: object.metadata.name, namespace: object.metadata.namespace, object };
  });
}

function deleteOne({ cluster }: Call, { kind, name, object }: Doomed, options: DeleteOptions): void {
  if (!object) throw new ApiError('NotFound', `${qualifiedResource(kind)} ${quote(name)} not found`);
  // Deleting an earlier object may have taken this one along, sooner than a real cluster would.
  const stored = latest(cluster, object);
  const causes = [{ type: 'command', isForced: options.gracePeriodSeconds === 0 }] as const;
  if (stored) cluster.api.delete(stored, { ...options, causes });
  cluster.sim.settle();
}

function report(call: Call, { kind, name, namespace }: Doomed): string {
  if (call.flags.output) return `${typedName({ kind, metadata: { name } })}\n`;
  const place = namespace ? ` from ${namespace} namespace` : '';
  const dryRun = DRY_RUN_SUFFIX[dryRunOf(call)];
  return `${qualifiedKind(kind)} "${name}" ${call.flags.force ? 'force ' : ''}deleted${place}${dryRun}\n`;
}

export const deleteCommand = defineCommand({
  name: 'delete',
  summary: 'Delete objects by name, by label or by manifest.',
  usage: '(TYPE [NAME... | -l SELECTOR | --all] | -f FILE)',
  flags: FLAGS,
  async run(call) {
    const { flags, host, cluster } = call;
    const dryRun = dryRunOf(call);
    const options = {
      propagationPolicy: propagationPolicy(call),
      gracePeriodSeconds: gracePeriod(call),
      dryRun: dryRun === 'server',
      warn: call.warn,
    };
    let hasFailed = false;
    function fail(error: unknown): void {
      hasFailed = true;
      call.fail(error);
    }
    const targets = await resolveTargets({ ...call, fail }, { allIsSelector: true });
    if (flags.output && flags.output !== 'name') {
      throw new KubectlError(`unexpected -o output mode: ${flags.output}. We only support '-o name'`);
    }
    refuseAllWithSelector(flags);
    if (flags.force) {
      call.warn(
        'Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.',
      );
    }

    const doomed = targets.flatMap((target) => expand(call, target));
    if (doomed.length === 0 && !hasFailed) host.out('No resources found\n');
    for (const each of doomed) {
      if (!each.namespace && call.explicitNamespace && !flags['all-namespaces']) {
        call.warn('deleting cluster-scoped resources, not scoped to the provided namespace');
      }
      if (!each.object && flags['ignore-not-found'] && dryRun !== 'client') continue;
      try {
        if (dryRun !== 'client') deleteOne(call, each, options);
        host.out(report(call, each));
      } catch (error) {
        fail(withSource(error, 'deleting', each.source));
      }
    }

    if (hasFailed || !flags.wait || dryRun !== 'none') return;
    const deadline = new Deadline(call, flags.timeout);
    for (const { object } of doomed) {
      if (!object || !latest(cluster, object)) continue;
      const isGone = await deadline.until(
        () => !latest(cluster, object),
        () => describeHoldup(cluster, object),
      );
      if (!isGone) throw timedOutOn(object);
    }
  },
});
