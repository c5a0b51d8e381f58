import { formatDuration, parseDuration } from '../../api/duration.ts';
import { sameValue } from '../../api/objects.ts';
import { Field } from '../../apiserver/validation/field.ts';
import { type Configuration, type LeaderElection, type PluginEntry, type ProfileConfig, throwIfAny } from './types.ts';
import { validateArgs } from './validate-args.ts';

const REMOVED_PLUGINS = ['AzureDiskLimits', 'CinderLimits', 'EBSLimits', 'GCEPDLimits'];
const REMOVED = 'was invalid in version "v1" (KubeSchedulerConfiguration is version "kubescheduler.config.k8s.io/v1")';

function validateLeaderElection(election: LeaderElection, field: Field): void {
  if (election.leaderElect === false) return;
  const durationOf = (name: 'leaseDuration' | 'renewDeadline' | 'retryPeriod', byDefault: number): number => {
    const duration = parseDuration(election[name] ?? '0') || byDefault;
    if (duration < 0) field.child(name).invalid(`-${formatDuration(-duration)}`, 'must be greater than zero');
    return duration;
  };
  const [lease, renew] = [durationOf('leaseDuration', 15_000), durationOf('renewDeadline', 10_000)];
  durationOf('retryPeriod', 2_000);
  if (lease <= renew)
    field.child('leaseDuration').invalid(formatDuration(renew), 'must be greater than `RenewDeadline`');
  const { resourceLock = 'leases' } = election;
  if (resourceLock !== 'leases')
    field.child('resourceLock').invalid(resourceLock, 'resourceLock value must be "leases"');
}

function validatePercentage(
  { percentageOfNodesToScore: value = 0 }: ProfileConfig | Configuration,
  field: Field,
): void {
  if (value < 0 || value > 100) field.child('percentageOfNodesToScore').invalid(value, 'not in valid range [0-100]');
}

function validateProfile(profile: ProfileConfig, field: Field): void {
  if (!profile.schedulerName) field.child('schedulerName').required();
  validatePercentage(profile, field);
  for (const [point, { enabled }] of Object.entries(profile.plugins ?? {})) {
    if (point === 'multiPoint') continue;
    const set = field.child('plugins').child(point);
    set.each('enabled', enabled, ({ name }, entry) => REMOVED_PLUGINS.includes(name) && entry.invalid(name, REMOVED));
  }
  const seen = new Set<string>();
  field.each('pluginConfig', profile.pluginConfig, ({ name, args }, entry) => {
    entry.unique(name, seen);
    if (REMOVED_PLUGINS.includes(name)) entry.invalid(name, REMOVED);
    else validateArgs(name, args, entry.child('args'));
  });
}

/** A scheduler's profiles share one queue, so they must agree on its order. */
function validateQueueSort(profiles: readonly ProfileConfig[], root: Field): void {
  const show = (entries?: readonly PluginEntry[]): object | null =>
    entries?.map(({ name, weight = 0 }) => ({ Name: name, Weight: weight })) ?? null;
  const sets = profiles.map(({ plugins }) => ({
    Enabled: show(plugins?.queueSort?.enabled),
    Disabled: show(plugins?.queueSort?.disabled),
  }));
  root.each('profiles', sets, (set, field) => {
    if (!sameValue(set, sets[0])) field.child('plugins.queueSort').invalid(set, 'must be the same for all profiles');
  });
}

/** Throws what kube-scheduler finds wrong with a configuration before it builds any plugin. */
export function validateConfiguration(configuration: Configuration): void {
  const { leaderElection = {}, parallelism = 16, profiles = [] } = configuration;
  const { podInitialBackoffSeconds: initial = 1, podMaxBackoffSeconds: max = 10 } = configuration;
  const root = new Field();
  validateLeaderElection(leaderElection, root.child('leaderElection'));
  if (parallelism <= 0) root.child('parallelism').invalid(parallelism, 'should be an integer value greater than zero');
  const names = new Set<string | undefined>();
  root.each('profiles', profiles, (profile, field) => {
    validateProfile(profile, field);
    // Upstream prints the path of the earlier one, which has no public fields.
    if (names.has(profile.schedulerName)) field.child('schedulerName').duplicate({});
    names.add(profile.schedulerName);
  });
  validateQueueSort(profiles, root);
  validatePercentage(configuration, root);
  if (initial <= 0) root.child('podInitialBackoffSeconds').invalid(initial, 'must be greater than 0');
  if (max < initial)
    root.child('podMaxBackoffSeconds').invalid(max, 'must be greater than or equal to PodInitialBackoffSeconds');
  throwIfAny(root.errors);
}
