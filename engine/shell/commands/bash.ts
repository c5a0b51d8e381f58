import { decodeText } from '../../kubectl/manifests.ts';
import { fail, type HostCommand, notSimulated } from '../host.ts';

const NOT_FOUND = 127;

/** Replaces just-bash's `bash`, which would hold a script's output back until it ends. */
export const bash: HostCommand = async (args, host) => {
  const operands = [...args];
  let switches = '';
  while (operands[0]?.startsWith('-')) {
    const flag = operands.shift() ?? '';
    if (flag === '--' || flag === '-') break;
    if (!/^-[cseuxl]+$/.test(flag)) return notSimulated(host, `bash ${flag}`);
    switches += flag.slice(1);
  }
  const options = switches.replace(/[csl]/g, '');
  const run = (script: string, parameters: string[], stdin?: Uint8Array): Promise<number> =>
    host.runScript(options ? `set -${options}; ${script}` : script, { args: parameters, stdin });
  const [first, ...rest] = operands;
  if (switches.includes('c')) {
    if (first === undefined) return fail(host, 'bash: -c: option requires an argument', 2);
    return run(first, rest.slice(1), host.stdin);
  }
  if (first === undefined || switches.includes('s')) return run(new TextDecoder().decode(host.stdin), operands);
  if ((await host.files.typeOf(first)) !== 'file')
    return fail(host, `bash: ${first}: No such file or directory`, NOT_FOUND);
  return run(decodeText(first, await host.files.read(first)), rest, host.stdin);
};
