import { SECOND } from '../../api/time.ts';
import { WEEK } from '../../kubectl/waiting.ts';
import { fail, type HostCommand, notSimulated } from '../host.ts';

const SHORTEST_SECONDS = 0.1;

/** Runs a command again and again in virtual time. With nobody watching, it shows one screen and returns. */
export const watch: HostCommand = async (args, host) => {
  const rest = [...args];
  let seconds = 2;
  let hasTitle = true;
  while (rest[0]?.startsWith('-')) {
    const option = rest.shift() ?? '';
    const interval = /^(?:-n|--interval=?)(.*)$/.exec(option);
    if (option === '--') break;
    if (interval) {
      const text = interval[1] || rest.shift() || '';
      if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) return fail(host, `watch: failed to parse argument: '${text}'`);
      seconds = Math.max(SHORTEST_SECONDS, Number(text));
    } else if (option === '-t' || option === '--no-title') hasTitle = false;
    else return notSimulated(host, `watch ${option}`, 'it has -n and -t');
  }
  if (rest.length === 0) return fail(host, '\nUsage:\n watch [options] command');

  const { sim } = host.cluster;
  const script = rest.join(' ');
  for (;;) {
    if (host.clock.isLive) host.clearScreen();
    if (hasTitle) host.out(`Every ${seconds.toFixed(1)}s: ${script}\n\n`);
    await host.runScript(script, {});
    const next = sim.now + seconds * SECOND;
    // A wait with no end makes a page follow its visible clock, where a short one would jump ahead.
    if (!host.clock.isLive || !(await host.clock.waitUntil(() => sim.now >= next, WEEK))) return 0;
  }
};
