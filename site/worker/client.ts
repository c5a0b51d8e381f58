import { proxy, type Remote, transfer, wrap } from 'comlink';
import type { FixResult, FixTask } from '#engine/exercise/fix.ts';
import type { Dump } from '#engine/import/dump.ts';
import type { RaceRequest, RaceResult } from '#engine/race/index.ts';
import { reportNotLoaded } from '../recovery/events.ts';
import type { StagedDrill } from './drills.ts';
import type { ImportResult } from './import.ts';
import type { PageListener } from './light.ts';
import type { Backup } from './session.ts';
import type { SessionSource, WorkerApi } from './worker.ts';

// The store gets this along with the engine, so that a page that nobody touches does not load it.
export { withAction } from './journal.ts';
export { patchView } from './view-patch.ts';

export type RemoteSession = Awaited<ReturnType<Remote<WorkerApi>['open']>>;

interface Engine {
  readonly api: Remote<WorkerApi>;
  /** Settles when the worker is gone: it resolves if the page stopped it, and rejects if it failed. */
  readonly ended: Promise<undefined>;
  stop(): void;
}

/** The sandbox stops a reader's code well before this, unless it is inside one long built-in call. */
const CODE_TIMEOUT = 1600;
/** If the page itself was busy, the worker's word that the code has ended may be waiting to be read. */
const LAST_CALL = 200;

let engine: Engine | undefined;

function startEngine(): Engine {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let stop = (): void => {};
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const ended = new Promise<undefined>((resolve, reject) => {
    const end = (): void => {
      clearTimeout(watchdog);
      worker.terminate();
      // The next session starts a new worker, so trying again can succeed.
      engine = undefined;
    };
    stop = () => {
      end();
      resolve(undefined);
    };
    const giveUp = (): void => {
      end();
      reject(new Error("a scheduler's code ran too long and was stopped, and the last action was taken back"));
    };
    worker.addEventListener('message', ({ data }: MessageEvent<{ isRunningCode?: boolean; isNotLoaded?: true }>) => {
      if (data.isNotLoaded) reportNotLoaded();
      if (data.isRunningCode === undefined) return;
      clearTimeout(watchdog);
      if (!data.isRunningCode) return;
      watchdog = setTimeout(() => {
        watchdog = setTimeout(giveUp, LAST_CALL);
      }, CODE_TIMEOUT);
    });
    worker.addEventListener('error', (event) => {
      end();
      reject(new Error(event.message ?? 'the script did not load'));
    });
  });
  return { api: wrap<WorkerApi>(worker), ended, stop };
}

/** Starts the worker ahead of a call. If that fails, the call starts another, and reports what goes wrong. */
export function prepare(): void {
  engine ??= startEngine();
  engine.ended.catch(() => {});
}

export interface Connection {
  readonly session: Promise<RemoteSession>;
  readonly ended: Engine['ended'];
  /** Apart from Comlink, which reads each message. A backup that nobody reads costs the page nothing to decode. */
  readonly backups: MessagePort;
}

/** Opens a session in the page's one worker, which the first call starts. */
export function connect(source: SessionSource, listener: PageListener, backup?: Backup): Connection {
  engine ??= startEngine();
  const { port1, port2 } = new MessageChannel();
  const session = engine.api.open(source, proxy(listener), transfer(port2, [port2]), backup);
  return { session, ended: engine.ended, backups: port1 };
}

/** The only way to end work that never looks for Ctrl-C. Each session then goes on from its backup. */
export function stopEngine(): void {
  engine?.stop();
}

/** A call that needs no session. It rejects if the worker ends first. */
function callEngine<T>(call: (api: Engine['api']) => Promise<T>): Promise<T> {
  engine ??= startEngine();
  const stopped = engine.ended.then(() => Promise.reject(new Error('the simulator was stopped')));
  return Promise.race([call(engine.api), stopped]);
}

export function gradeFixInWorker(scenario: string, task: FixTask, text: string): Promise<FixResult> {
  return callEngine((api) => api.gradeFix(scenario, task, text));
}

export function raceInWorker(request: RaceRequest): Promise<RaceResult> {
  return callEngine((api) => api.race(request));
}

export function stageDrillInWorker(id: string): Promise<StagedDrill> {
  return callEngine((api) => api.stageDrill(id));
}

export function importInWorker(source: Blob | Dump): Promise<ImportResult> {
  return callEngine<ImportResult>((api) => api.tryImport(source));
}
