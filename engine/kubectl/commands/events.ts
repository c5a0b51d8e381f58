import { parseTime } from '../../api/time.ts';
import type { Event } from '../../api/types/index.ts';
import { defineCommand, type Invocation } from '../command.ts';
import { ALL_NAMESPACES_FLAG, CHUNK_SIZE_FLAG, OUTPUT_FLAGS } from '../common-flags.ts';
import { eventInterval } from '../describe/events.ts';
import { KubectlError } from '../errors.ts';
import type { Flags } from '../flags.ts';
import { resolveKind, typedName } from '../kinds.ts';
import { dataFormatter } from '../output.ts';
import { alignColumns, escapeTerminal } from '../printers/tabwriter.ts';
import { WEEK } from '../waiting.ts';

const FLAGS = {
  ...ALL_NAMESPACES_FLAG,
  ...CHUNK_SIZE_FLAG,
  ...OUTPUT_FLAGS,
  for: { type: 'string', help: 'List only the events about one object, as in --for pod/web.' },
  types: { type: 'list', help: 'List only Normal or only Warning events.' },
  'no-headers': { type: 'boolean', help: 'Leave out the header row.' },
  watch: { type: 'boolean', short: 'w', help: 'Go on printing events as they come.' },
} as const satisfies Flags;
type Call = Invocation<typeof FLAGS>;

function lastSeen({ series, lastTimestamp, eventTime }: Event): number {
  const time = series?.lastObservedTime ?? lastTimestamp ?? eventTime;
  return time ? parseTime(time) : 0;
}

async function eventFilter({ flags, namespace }: Call): Promise<(event: Event) => boolean> {
  const [type = '', name, ...extra] = flags.for.split('/');
  if (flags.for && name === undefined) throw new KubectlError('--for must be in resource/name form');
  if (extra.length > 0) throw new KubectlError('arguments in resource/name form may not have more than one slash');
  const kind = flags.for ? await resolveKind(type) : undefined;
  const types = flags.types.map((each) => each.toLowerCase());
  if (types.some((each) => each !== 'normal' && each !== 'warning'))
    throw new KubectlError('valid --types are Normal or Warning');
  return ({ metadata, involvedObject: about, type }) =>
    (flags['all-namespaces'] || metadata.namespace === namespace) &&
    (!name || (about.kind === kind && about.name === name && Boolean(about.apiVersion))) &&
    (types.length === 0 || types.includes(type.toLowerCase()));
}

async function eventFormatter(call: Call): Promise<(events: Event[]) => string> {
  const { flags, cluster } = call;
  if (flags.output === 'name') return (events) => events.map((event) => `${typedName(event)}\n`).join('');
  if (flags.output) {
    const format = await dataFormatter(call);
    return (items) =>
      flags.watch ? items.map(format).join('') : format({ kind: 'EventList', apiVersion: 'v1', metadata: {}, items });
  }
  const headers = flags['no-headers'] ? [] : [['NAMESPACE', 'LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE']];
  return (events) => {
    const rows = events.map((event) => {
      const { metadata, type, reason, involvedObject: about, message } = event;
      return [
        metadata.namespace,
        eventInterval(event, cluster.sim.now),
        type,
        reason,
        `${about.kind}/${about.name}`,
        message.trim(),
      ];
    });
    const lines = [...headers.splice(0), ...rows].map(
      (cells) => `${cells.slice(flags['all-namespaces'] ? 0 : 1).join('\t')}\n`,
    );
    return alignColumns(escapeTerminal(lines.join('')), { padding: 3, minWidth: 6 });
  };
}

export const events = defineCommand({
  name: 'events',
  summary: 'List events, oldest first.',
  usage: '[--for TYPE/NAME]',
  flags: FLAGS,
  async run(call) {
    const { flags, cluster, host } = call;
    const matches = await eventFilter(call);
    const format = await eventFormatter(call);
    const found = [...cluster.store.all('Event').values()].filter(matches).sort((a, b) => lastSeen(a) - lastSeen(b));
    if (found.length > 0) host.out(format(found));
    else if (!flags.watch)
      host.err(`No events found${flags['all-namespaces'] ? '' : ` in ${call.namespace} namespace`}.\n`);
    if (!flags.watch || !host.clock.isLive) return;

    const news: Event[] = [];
    const stop = cluster.store.watch('Event', ({ after }) => {
      if (after && matches(after)) news.push(after);
    });
    try {
      while (await host.clock.waitUntil(() => news.length > 0, WEEK)) host.out(format(news.splice(0)));
    } finally {
      stop();
    }
  },
});
