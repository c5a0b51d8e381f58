import type { IFileSystem } from 'just-bash';
import { fail, type HostCommand, notSimulated, type ShellHost } from '../host.ts';
import { HOME } from '../network.ts';
import { connect, parseSshOptions, SSH_FAILURE } from './ssh.ts';

interface Place {
  readonly fs: IFileSystem;
  readonly path: string;
}

async function locate(operand: string, timeout: number, host: ShellHost): Promise<Place | undefined> {
  const [, destination, path = ''] = /^([^/:]+):(.*)$/.exec(operand) ?? [];
  if (destination === undefined) return { fs: host.fs, path: host.fs.resolvePath(host.cwd, operand) };
  const hostname = await connect(destination, timeout, host);
  if (hostname === undefined) return undefined;
  const fs = await host.fileSystemOf(hostname);
  return { fs, path: fs.resolvePath(HOME, path.replace(/^~(?=\/|$)/, HOME)) };
}

const isFolder = async ({ fs, path }: Place): Promise<boolean> =>
  (await fs.exists(path)) && (await fs.stat(path)).isDirectory;
const within = ({ fs, path }: Place, name: string): Place => ({ fs, path: fs.resolvePath(path, name) });

async function copy(from: Place, to: Place): Promise<void> {
  if (!(await isFolder(from))) return to.fs.writeFile(to.path, await from.fs.readFileBuffer(from.path));
  const names = await from.fs.readdir(from.path);
  await to.fs.mkdir(to.path, { recursive: true });
  for (const name of names) await copy(within(from, name), within(to, name));
}

export const scp: HostCommand = async (args, host) => {
  const { operands, switches, timeout, unknown } = parseSshOptions(args, /^-[rpqC46]+$/);
  if (unknown) return notSimulated(host, `scp ${unknown}`);
  const [sources, target = ''] = [operands.slice(0, -1), operands.at(-1)];
  if (sources.length === 0) return fail(host, 'usage: scp [options] source ... target');
  const to = await locate(target, timeout, host);
  if (!to) return SSH_FAILURE;
  const intoFolder = await isFolder(to);
  if (!intoFolder && (sources.length > 1 || target.endsWith('/') || !(await isFolder(within(to, '..'))))) {
    return fail(host, `scp: ${to.path}: No such file or directory`);
  }
  let status = 0;
  for (const source of sources) {
    const from = await locate(source, timeout, host);
    if (!from) return SSH_FAILURE;
    if (!(await from.fs.exists(from.path))) status = fail(host, `scp: ${from.path}: No such file or directory`);
    else if ((await isFolder(from)) && !switches.includes('r'))
      status = fail(host, `scp: ${from.path}: not a regular file`);
    else await copy(from, intoFolder ? within(to, from.path.slice(from.path.lastIndexOf('/') + 1)) : to);
  }
  return status;
};
