import type { PodSpec } from '../../api/types/index.ts';

/** Replicas share one immutable spec, so each immutable policy need judge it only once. */
export function oncePerSpec<P extends object, T>(judge: (policy: P, spec: PodSpec) => T): typeof judge {
  const verdicts = new WeakMap<P, WeakMap<PodSpec, T>>();
  return (policy, spec) => {
    let known = verdicts.get(policy);
    if (!known) {
      known = new WeakMap();
      verdicts.set(policy, known);
    }
    let verdict = known.get(spec);
    if (verdict === undefined) {
      verdict = judge(policy, spec);
      known.set(spec, verdict);
    }
    return verdict;
  };
}
