// A plugin's `preFilter` or `preScore` step leaves notes, the cycle state, for its later steps. This is what those
// steps do in a profile that runs them without the earlier one.
import type { Framework } from './config/extension-points.ts';
import { type Plugin, SchedulerError } from './plugins/plugin.ts';

export const NOT_FOUND = 'not found';

/** The filters that are not listed need no notes, or work them out again. */
const FILTER_ERRORS = new Map([
  ['NodePorts', `reading "PreFilterNodePorts" from cycleState: ${NOT_FOUND}`],
  ['NodeResourcesFit', `error reading "PreFilterNodeResourcesFit" from cycleState: ${NOT_FOUND}`],
  ['VolumeRestrictions', 'cannot read "PreFilterVolumeRestrictions" from cycleState'],
  ['VolumeBinding', NOT_FOUND],
  ['PodTopologySpread', `reading "PreFilterPodTopologySpread" from cycleState: ${NOT_FOUND}`],
  ['InterPodAffinity', `error reading "PreFilterInterPodAffinity" from cycleState: ${NOT_FOUND}`],
  ['DynamicResources', NOT_FOUND],
]);

/** Likewise for the scorers. */
const SCORE_ERRORS = new Map([
  ['TaintToleration', `failed to read "PreScoreTaintToleration" from cycleState: ${NOT_FOUND}`],
  ['PodTopologySpread', `error reading "PreScorePodTopologySpread" from cycleState: ${NOT_FOUND}`],
  ['InterPodAffinity', `failed to read "PreScoreInterPodAffinity" from cycleState: ${NOT_FOUND}`],
]);

/** The filters up to the first that lacks its notes, and the error for a node that passes them and reaches it. */
export function workingFilters({ at }: Framework): { names: readonly string[]; error?: string } {
  const broken = at.filter.find((name) => FILTER_ERRORS.has(name) && !at.preFilter.includes(name));
  if (!broken) return { names: at.filter };
  return {
    names: at.filter.slice(0, at.filter.indexOf(broken)),
    error: `running "${broken}" filter plugin: ${FILTER_ERRORS.get(broken)}`,
  };
}

/** Only `preScore` can skip a pod, so a scorer that survives without it gives such a pod 0 on every node. */
export function withoutPreScore(plugin: Plugin): Plugin {
  return {
    ...plugin,
    score(info, feasible, scores, cache) {
      const problem = SCORE_ERRORS.get(plugin.name) ?? plugin.preScore?.(info.pod);
      if (problem) throw new SchedulerError(`running Score plugins: plugin "${plugin.name}" failed with: ${problem}`);
      return plugin.score?.(info, feasible, scores, cache) || { all: 0 };
    },
  };
}

/** Every plugin at `reserve` and `preBind` reads the notes of its `preFilter`, even for a pod without claims. */
export function bindingErrorIn({ at }: Framework): string | undefined {
  const errorAt = (step: string, names: readonly string[]): string | undefined => {
    const broken = names.find((name) => !at.preFilter.includes(name));
    return broken && `running ${step} plugin "${broken}": ${NOT_FOUND}`;
  };
  return errorAt('Reserve', at.reserve) ?? errorAt('PreBind', at.preBind);
}

/** Whether a plugin's `preFilter` ran, given the plugin that ended that step early by refusing the pod, if one did. */
export function hasNotes({ at }: Framework, name: string, refusedBy: string | undefined): boolean {
  const ran = refusedBy ? at.preFilter.slice(0, at.preFilter.indexOf(refusedBy)) : at.preFilter;
  return ran.includes(name);
}
