// The text that `kubectl edit` shows, and how it reads what comes back.
import { isJsonObject } from '../../../api/manifest/json.ts';
import { ManifestSyntaxError, readDocuments } from '../../../api/manifest/read.ts';
import { toJson } from '../../printers/json.ts';
import { typeMetaProblem } from '../../recognise.ts';

/** Why an edit came back. */
export interface Reason {
  readonly head: string;
  readonly causes: readonly string[];
}

const HEADER = `# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
`;

export function header(reasons: readonly Reason[]): string {
  const comment = (text: string): string => `# ${text.replaceAll('\n', '\n# ')}\n`;
  const paragraphs = reasons.map(({ head, causes }) =>
    [comment(causes.length > 0 ? `${head}:` : head), ...causes.map((cause) => comment(`* ${cause}`)), '#\n'].join(''),
  );
  return HEADER + paragraphs.join('');
}

export function withoutComments(text: string): string {
  return text
    .split('\n')
    .filter((line) => !line.trim().startsWith('#'))
    .join('\n');
}

export interface Edited {
  /** Equal for two texts that differ only in comments or layout. */
  readonly meaning: string;
  readonly objects: readonly unknown[];
  /** What makes the whole text unusable. */
  readonly problem?: string;
}

export function readEdited(text: string): Edited {
  try {
    const documents = readDocuments(text);
    const objects = documents.flatMap((each) => (isJsonObject(each) && Array.isArray(each.items) ? each.items : each));
    return { meaning: toJson(documents), objects, problem: typeMetaProblem(documents.length > 0 ? objects : [null]) };
  } catch (error) {
    if (!(error instanceof ManifestSyntaxError)) throw error;
    // kubectl counts the lines of an error without the comments.
    if (withoutComments(text) !== text) return readEdited(withoutComments(text));
    return {
      meaning: withoutComments(text),
      objects: [],
      problem: error.message.replace(/^error converting .*?: /, ''),
    };
  }
}
