import { isTerminal } from '../../../api/pods.ts';
import { formatMicroTime } from '../../../api/time.ts';
import type { LogLine } from '../../../sim/logs.ts';
import { defineCommand, type Invocation } from '../../command.ts';
import { isFailure, KubectlError } from '../../errors.ts';
import type { Flags } from '../../flags.ts';
import { escapeTerminal } from '../../printers/tabwriter.ts';
import { latest } from '../../updating.ts';
import { WEEK } from '../../waiting.ts';
import { chosenStreams, STREAM_FLAGS, type Stream } from './streams.ts';

const TAIL_WITH_SELECTOR = 10;

const FLAGS = {
  ...STREAM_FLAGS,
  follow: { type: 'boolean', short: 'f', help: 'Go on printing lines as they come.' },
  previous: { type: 'boolean', short: 'p', help: "Read the container's run before its last restart." },
  tail: { type: 'int', default: -1, help: `Print only the last lines; ${TAIL_WITH_SELECTOR} by default with -l.` },
  since: { type: 'duration', help: 'Print only lines newer than this, as in 5m.' },
  timestamps: { type: 'boolean', help: 'Start each line with its time.' },
  prefix: { type: 'boolean', help: 'Start each line with its pod and container.' },
  'max-log-requests': { type: 'int', default: 5, help: 'The most containers to follow at once.' },
} as const satisfies Flags;
type Call = Invocation<typeof FLAGS>;

function printLines({ host, flags }: Call, { pod, container }: Stream, lines: readonly LogLine[]): void {
  const prefix = flags.prefix || flags['all-pods'] ? `[pod/${pod.metadata.name}/${container}] ` : '';
  for (const { at, text } of lines) {
    const time = flags.timestamps ? formatMicroTime(at).replace('Z', '000Z ') : '';
    host.out(`${prefix}${time}${escapeTerminal(text)}\n`);
  }
}

function recentLines({ cluster, flags, given }: Call, lines: readonly LogLine[]): readonly LogLine[] {
  const tail = flags.selector && !given.has('tail') ? TAIL_WITH_SELECTOR : flags.tail;
  const kept = tail < 0 ? lines : lines.slice(Math.max(0, lines.length - tail));
  return flags.since > 0 ? kept.filter(({ at }) => at >= cluster.sim.now - flags.since) : kept;
}

/** The log as it is now, and whether more can come. A stream ends with its container, or when its node is lost. */
function poll({ cluster }: Call, { pod, container }: Stream): { lines: readonly LogLine[]; isOpen: boolean } {
  const stored = latest(cluster, pod);
  if (!stored) return { lines: [], isOpen: false };
  const { containerStatuses = [], initContainerStatuses = [] } = stored.status;
  const status = [...containerStatuses, ...initContainerStatuses].find(({ name }) => name === container);
  try {
    return {
      lines: cluster.machines.containerLog(stored, container),
      isOpen: !isTerminal(stored) && Boolean(status?.state.running),
    };
  } catch (error) {
    if (isFailure(error)) return { lines: [], isOpen: false };
    throw error;
  }
}

/** `lastSeen` holds each open stream, with the last line that it had. */
async function follow(call: Call, lastSeen: Map<Stream, LogLine | undefined>): Promise<void> {
  const hasNews = (): boolean =>
    [...lastSeen].some(([stream, last]) => {
      const { lines, isOpen } = poll(call, stream);
      return !isOpen || lines.at(-1) !== last;
    });
  while (lastSeen.size > 0 && (await call.host.clock.waitUntil(hasNews, WEEK))) {
    for (const [stream, last] of lastSeen) {
      const { lines, isOpen } = poll(call, stream);
      printLines(call, stream, last ? lines.slice(lines.indexOf(last) + 1) : lines);
      if (isOpen) lastSeen.set(stream, lines.at(-1));
      else lastSeen.delete(stream);
    }
  }
}

export const logs = defineCommand({
  name: 'logs',
  summary: 'Print what a container wrote.',
  usage: '[-f] [-p] (POD | TYPE/NAME | -l SELECTOR) [-c CONTAINER]',
  flags: FLAGS,
  async run(call) {
    const { flags, cluster, host } = call;
    if (flags.since < 0) throw new KubectlError('--since must be greater than 0');
    if (flags.tail < -1) throw new KubectlError('--tail must be greater than or equal to -1');
    const streams = await chosenStreams(call);
    const most = flags['max-log-requests'];
    if (flags.follow && streams.length > Math.max(most, 1)) {
      throw new KubectlError(
        `you are attempting to follow ${streams.length} log streams, but maximum allowed concurrency is ${most}, use --max-log-requests to increase the limit`,
      );
    }
    const lastSeen = new Map<Stream, LogLine | undefined>();
    for (const stream of streams) {
      const lines = cluster.machines.containerLog(stream.pod, stream.container, flags.previous);
      printLines(call, stream, recentLines(call, lines));
      lastSeen.set(stream, lines.at(-1));
    }
    if (flags.follow && !flags.previous && host.clock.isLive) await follow(call, lastSeen);
  },
});
