import type { LogLine } from '../../sim/logs.ts';
import { fail, type HostCommand, notSimulated, type ShellHost } from '../host.ts';
import { isKubeletUnit, journalLine } from '../kubelet-service.ts';
import { relativeTime } from '../times.ts';

const LONG_FLAGS = new Map([
  ['--unit', '-u'],
  ['--lines', '-n'],
  ['--since', '-S'],
  ['--follow', '-f'],
  ['--reverse', '-r'],
  // These concern the pager, or would select lines that are all shown anyway.
  ...['--no-pager', '--pager-end', '--catalog', '--full', '--boot'].map((flag) => [flag, '-e'] as const),
]);
const FOLLOW_LINES = 10;

/** Turns `-xeu kubelet` and `--unit=kubelet` into single letters and their values. */
function splitFlags(arg: string): string[] {
  const [, long = '', value] = /^(--[\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
  if (long) return [LONG_FLAGS.get(long) ?? long, ...(value === undefined ? [] : [value])];
  const [, letters, attached] = /^-([xelbfr]*[unS]|[xelbfr]+$)(.*)$/.exec(arg) ?? [];
  return letters ? [...[...letters].map((letter) => `-${letter}`), ...(attached ? [attached] : [])] : [arg];
}

async function follow(host: ShellHost, print: (lines: readonly LogLine[]) => void): Promise<void> {
  const read = (): readonly LogLine[] => host.cluster.machines.journal(host.hostname);
  for (let last = read().at(-1); host.clock.isLive; last = read().at(-1)) {
    await host.clock.waitUntil(() => read().at(-1) !== last, Number.POSITIVE_INFINITY);
    print(read().slice(last ? read().indexOf(last) + 1 : 0));
  }
}

export const journalctl: HostCommand = async (args, host) => {
  const flags = new Map<string, string>();
  for (const words = args.flatMap(splitFlags); words.length > 0; ) {
    const flag = words.shift() ?? '';
    if (!/^-[xelbfrunS]$/.test(flag)) return notSimulated(host, `journalctl ${flag}`);
    flags.set(flag, /[unS]/.test(flag) ? (words.shift() ?? '') : '');
  }
  const unit = flags.get('-u');
  if (unit !== undefined && !isKubeletUnit(unit)) {
    return notSimulated(host, `journalctl -u ${unit}`, 'the only unit here is kubelet');
  }
  const count = flags.get('-n') ?? (flags.has('-f') ? String(FOLLOW_LINES) : 'all');
  if (!/^(\d+|all)$/.test(count)) return fail(host, `Failed to parse --lines='${count}'`);
  const since = flags.has('-S') ? relativeTime(flags.get('-S') ?? '', host.cluster.sim.now) : 0;
  if (since === undefined) return notSimulated(host, `journalctl --since '${flags.get('-S')}'`, "try '5 min ago'");

  const print = (lines: readonly LogLine[]): void =>
    host.out(lines.map((line) => journalLine(host.hostname, line)).join(''));
  const all = host.cluster.machines.journal(host.hostname).filter(({ at }) => at >= since);
  const lines = count === 'all' ? all : all.slice(Math.max(0, all.length - Number(count)));
  if (lines.length === 0 && !flags.has('-f')) host.out('-- No entries --\n');
  print(flags.has('-r') ? lines.reverse() : lines);
  if (flags.has('-f')) await follow(host, print);
  return 0;
};
