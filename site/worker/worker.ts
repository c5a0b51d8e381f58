import { expose, proxy } from 'comlink';
import { Cluster } from '#engine/cluster/cluster.ts';
import { watchdog } from '#engine/custom-scheduler/load.ts';
import type { FixResult, FixTask } from '#engine/exercise/fix.ts';
import type { Rubric } from '#engine/exercise/lab/schema.ts';
import type { Question } from '#engine/explain/what-if/types.ts';
import type { Dump } from '#engine/import/dump.ts';
import type { RaceRequest, RaceResult } from '#engine/race/index.ts';
import { loadDeferred, withDeferred } from './deferred.ts';
import type { StagedDrill } from './drills.ts';
import type { Grading } from './grading.ts';
import type { ImportResult } from './import.ts';
import { loadInspector } from './inspector.ts';
import { lighten, type PageListener } from './light.ts';
import { type Backup, Session } from './session.ts';
import type { ShellSession } from './shell-session.ts';
import { contentsOf, fetchScenario, prepareStart, type Start } from './start.ts';

/** What to open, and how the widget looks into it. */
export type SessionSource = (Start | { readonly drill: string }) & {
  /** Commands that its terminal does not have. */
  readonly withheld?: readonly string[];
  /** The folder in site/widgets/ whose `inspect.ts` runs on each change. */
  readonly inspect?: string;
  readonly input?: unknown;
  /** For a cluster that may be large. The page gets no backups, and of a large cluster no decisions. */
  readonly isLight?: boolean;
};

/** Loads a feature together with all of the engine, since only a widget's controls can be done twice. */
async function whole<T>(feature: Promise<T>): Promise<T> {
  const [module] = await Promise.all([feature, loadDeferred()]);
  return module;
}

async function open(source: SessionSource, page: PageListener, backups: MessagePort, backup?: Backup) {
  // A backup, a drill or a dump may hold anything.
  if (backup || !('scenario' in source)) await loadDeferred();
  const [scenario, inspect] = await Promise.all([
    'drill' in source ? (await (await import('./drills.ts')).drillById(source.drill)).start : prepareStart(source),
    source.inspect ? loadInspector(source.inspect) : undefined,
  ]);
  const { input, isLight } = source;
  const listener = isLight ? lighten(page) : page;
  const post = ({ files, ...cluster }: Backup): void => {
    if (files) page.onFiles(files);
    backups.postMessage(cluster);
  };
  const options = { inspect, input, isLight, listener, backup, onBackup: isLight ? undefined : post };
  const session = await withDeferred(() => new Session(scenario, options));
  await session.cluster.customSchedulers.load();
  // Rewinding goes back to the scenario's own cluster, which may hold code that the backup does not.
  if (backup) await new Cluster(scenario.snapshot).customSchedulers.load();
  let shell: ShellSession | undefined;
  const openShell = async () => {
    const { ShellSession } = await whole(import('./shell-session.ts'));
    shell ??= new ShellSession(session, source.withheld);
    return proxy(shell);
  };
  let grading: Grading | undefined;
  const gradeIfChanged = async (rubric: Rubric) => {
    const { Grading } = await whole(import('./grading.ts'));
    grading ??= new Grading(session, rubric);
    return grading.gradeIfChanged();
  };
  const contents = () => contentsOf(session.cluster);
  const exportToKind = async (isImported: boolean) =>
    (await whole(import('#engine/export/index.ts'))).exportToKind(contents().objects, { isImported });
  const explain = async (podKey: string) => {
    const explanations = await whole(import('#engine/explain/index.ts'));
    const pod = session.cluster.store.all('Pod').get(podKey);
    if (!pod) throw new Error(`pod ${podKey} not found`);
    return explanations.explain(session.cluster, pod);
  };
  const whatIf = async (question: Question) =>
    (await whole(import('#engine/explain/what-if/index.ts'))).whatIf(session.cluster, question);
  return proxy(Object.assign(session, { whatIf, explain, contents, exportToKind, openShell, gradeIfChanged }));
}

async function gradeFix(scenario: string, task: FixTask, text: string): Promise<FixResult> {
  const [{ snapshot }, fix] = await Promise.all([fetchScenario(scenario), whole(import('#engine/exercise/fix.ts'))]);
  return fix.gradeFix(task, snapshot, text);
}

async function race(request: RaceRequest): Promise<RaceResult> {
  const { race } = await import('#engine/race/index.ts');
  return withDeferred(() => race(request));
}

async function stageDrill(id: string): Promise<StagedDrill> {
  return (await whole(import('./drills.ts'))).stageDrill(id);
}

async function tryImport(source: Blob | Dump): Promise<ImportResult> {
  return (await whole(import('./import.ts'))).tryImport(source);
}

const api = { tryImport, stageDrill, race, open, gradeFix };
export type WorkerApi = typeof api;

watchdog.onRun = (isRunningCode) => postMessage({ isRunningCode });

expose(api);
