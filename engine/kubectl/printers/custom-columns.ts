import { KubectlError } from '../errors.ts';
import type { Host } from '../host.ts';
import { findResults } from '../jsonpath/evaluate.ts';
import { goText } from '../jsonpath/go-values.ts';
import { parseTemplate, relaxPath } from '../jsonpath/parse.ts';
import type { Table } from './table.ts';
import { escapeTerminal } from './tabwriter.ts';
import { readTemplateFile } from './template-file.ts';

type Spec = [header: string, path: string];

function inlineSpecs(text: string): Spec[] {
  return text.split(',').map((part) => {
    const at = part.indexOf(':');
    if (at < 0) throw new KubectlError(`unexpected custom-columns spec: ${part}, expected <header>:<json-path-expr>`);
    return [part.slice(0, at), part.slice(at + 1)];
  });
}

function fileSpecs(text: string): Spec[] {
  const [headers, paths] = (text.match(/.*\n|.+/g) ?? []).map((line): string[] => line.match(/\S+/g) ?? []);
  if (!headers || !paths) {
    throw new KubectlError(
      `invalid template, missing ${headers ? 'spec' : 'header'} line. Expected format is one line of space separated headers, one line of space separated column specs.`,
    );
  }
  if (headers.length !== paths.length) {
    throw new KubectlError(
      `number of headers (${headers.length}) and field specifications (${paths.length}) don't match`,
    );
  }
  return headers.map((header, index) => [header, paths[index] ?? '']);
}

/** `-o custom-columns` and `custom-columns-file`. */
export async function customColumns(host: Host, format: string, argument: string): Promise<Table> {
  if (argument === '') throw new KubectlError('custom-columns format specified but no custom columns given');
  const specs = format.endsWith('-file')
    ? fileSpecs(await readTemplateFile(host, argument, 'error reading template'))
    : inlineSpecs(argument);
  const templates = specs.map(([, path]) => parseTemplate(relaxPath(path)));
  return {
    headers: specs.map(([header]) => header),
    cells: (value) =>
      templates.map((template) => {
        const values = findResults(template, value).flat();
        return values.length === 0 ? '<none>' : escapeTerminal(values.map((each) => goText(each)).join(','));
      }),
  };
}
