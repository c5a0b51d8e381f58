import type { Toleration } from '../../api/types/index.ts';
import { NOT_READY_TAINT, UNREACHABLE_TAINT } from '../../api/well-known.ts';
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

/** Why a pod stays five minutes on a failed node. */
export const defaultTolerationSeconds: AdmissionPlugin = {
  name: 'DefaultTolerationSeconds',
  admit({ object: pod, sim }) {
    if (pod.kind !== 'Pod') return;
    const given = pod.spec.tolerations ?? [];
    const added = FLAGS.filter(([key]) => !given.some((each) => speaksOf(key, each))).map(([key, flag]): Toleration => {
      const seconds = Number.parseInt(sim.processes.flag('kube-apiserver', flag) ?? '', 10);
      const tolerationSeconds = Number.isNaN(seconds) ? DEFAULT_SECONDS : seconds;
      return { key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds };
    });
    // A spread followed by a new field is several times slower in V8, and this runs for every pod.
    if (added.length > 0) pod.spec = Object.assign({}, pod.spec, { tolerations: [...given, ...added] });
  },
};
