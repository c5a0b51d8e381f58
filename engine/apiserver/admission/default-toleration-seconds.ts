import type { PodSpec, Toleration } from '../../api/types/index.ts';
import { NOT_READY_TAINT, UNREACHABLE_TAINT } from '../../api/well-known.ts';
import type { Processes } from '../../sim/processes.ts';
import { oncePerSpec } from './once-per-spec.ts';
import type { AdmissionPlugin } from './plugin.ts';

const FLAGS = [
  [NOT_READY_TAINT, 'default-not-ready-toleration-seconds'],
  [UNREACHABLE_TAINT, 'default-unreachable-toleration-seconds'],
] as const;
const DEFAULT_SECONDS = 300;

/** Only the key and the effect are looked at, so a toleration that would not match the taint still counts. */
function speaksOf(taint: string, { key, effect }: Toleration): boolean {
  return (!key || key === taint) && (!effect || effect === 'NoExecute');
}

/** The tolerations that each run of kube-apiserver adds, which its flags decide. */
const defaultsByProcess = new WeakMap<object, readonly Toleration[]>();

function defaultTolerations(processes: Processes): readonly Toleration[] {
  // With no process to look at there are no flags, and that too holds for as long as the cluster does.
  const process = processes.find('kube-apiserver') ?? processes;
  let defaults = defaultsByProcess.get(process);
  if (!defaults) {
    defaults = FLAGS.map(([key, flag]): Toleration => {
      const seconds = Number.parseInt(processes.flag('kube-apiserver', flag) ?? '', 10);
      const tolerationSeconds = Number.isNaN(seconds) ? DEFAULT_SECONDS : seconds;
      return { key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds };
    });
    defaultsByProcess.set(process, defaults);
  }
  return defaults;
}

const withTolerations = oncePerSpec((defaults: readonly Toleration[], spec): PodSpec => {
  const given = spec.tolerations ?? [];
  const added = defaults.filter(({ key = '' }) => !given.some((each) => speaksOf(key, each)));
  // A spread followed by a new field is several times slower in V8.
  return added.length > 0 ? Object.assign({}, spec, { tolerations: [...given, ...added] }) : spec;
});

/** Why a pod stays five minutes on a failed node. */
export const defaultTolerationSeconds: AdmissionPlugin = {
  name: 'DefaultTolerationSeconds',
  admit({ object: pod, sim }) {
    if (pod.kind === 'Pod') pod.spec = withTolerations(defaultTolerations(sim.processes), pod.spec);
  },
};
