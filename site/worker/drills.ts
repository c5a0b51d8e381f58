// The worker's side of practice: it generates a drill, and works out what the page draws of it.
import { SECOND } from '#engine/api/time.ts';
import { generateDrill } from '#engine/drills/generate.ts';
import { parseDrillId } from '#engine/drills/id.ts';
import type { Drill } from '#engine/drills/types.ts';
import { Grader } from '#engine/exercise/lab/grade.ts';
import type { Grade } from '#engine/exercise/lab/result.ts';
import { type Exchange, Stage } from '#engine/exercise/stage.ts';
import type { PodTrace } from '#engine/exercise/trace.ts';
import { type ClusterView, viewCluster } from './view.ts';

/** What the page shows once a drill is answered. */
export interface DrillEvidence {
  readonly exchanges: readonly Exchange[];
  readonly traces: readonly PodTrace[];
  /** The cluster after the commands that were to be predicted. */
  readonly view?: ClusterView;
}

export interface StagedDrill {
  readonly drill: Drill;
  readonly view: ClusterView;
  /** Of a `predict` or `find` drill. */
  readonly evidence?: DrillEvidence;
  /** Of a `fix` drill. `commands` are those of each step of its solution. */
  readonly lab?: { readonly startGrade: Grade; readonly commands: readonly string[][] };
}

/** A fix drill is asked for again by each bench that opens on it. */
let latest: Drill | undefined;

export async function drillById(id: string): Promise<Drill> {
  const request = parseDrillId(id);
  if (!request) throw new Error(`there is no drill ${id}`);
  if (latest?.id !== id) latest = await generateDrill(request);
  return latest;
}

export async function stageDrill(id: string): Promise<StagedDrill> {
  const drill = await drillById(id);
  const stage = Stage.at(drill.start);
  const view = viewCluster(stage.cluster);
  if (drill.kind === 'predict') {
    await stage.run(drill.run);
    stage.cluster.sim.advance(drill.wait * SECOND);
    const evidence = { exchanges: drill.evidence, traces: drill.traces, view: viewCluster(stage.cluster) };
    return { drill, view, evidence };
  }
  if (drill.kind === 'find') {
    const looks = new Set(drill.options.filter((cause) => drill.answer.includes(cause.id)).map(({ look }) => look));
    const traces = view.pods.flatMap(({ name, node, decision }) => (!node && decision ? { pod: name, decision } : []));
    return { drill, view, evidence: { exchanges: await stage.run([...looks].join('\n')), traces: traces.slice(0, 1) } };
  }
  const startGrade = await new Grader(drill.rubric, drill.start).grade(drill.start);
  const commands: string[][] = [];
  for (const { run } of drill.solution) commands.push((await stage.run(run)).map(({ command }) => command));
  return { drill, view, lab: { startGrade, commands } };
}
