import { KubectlError } from '../errors.ts';
import type { Host } from '../host.ts';

export async function readTemplateFile({ files }: Host, path: string, failure: string): Promise<string> {
  const type = await files.typeOf(path);
  if (type === 'file') return new TextDecoder().decode(await files.read(path));
  throw new KubectlError(
    `${failure} ${path}, ${type ? `read ${path}: is a directory` : `open ${path}: no such file or directory`}`,
  );
}

/** The argument of a JSONPath or Go template format: the template itself, or the name of its file. */
export async function templateText(host: Host, format: string, argument: string): Promise<string> {
  if (argument === '') throw new KubectlError('template format specified but no template given');
  return format.endsWith('file') ? readTemplateFile(host, argument, 'error reading --template') : argument;
}
