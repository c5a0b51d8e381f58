import type { Diagnostic } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import { findDamage } from '#engine/api/manifest/damage.ts';
import { ManifestSyntaxError, readDocuments } from '#engine/api/manifest/read.ts';

/** Marks the lines at which kubectl would stumble, by reading the text as the engine does. */
export function yamlProblems({ state: { doc } }: EditorView): Diagnostic[] {
  const text = doc.toString();
  const mark = (line: number, severity: Diagnostic['severity'], message: string): Diagnostic => {
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return { from, to, severity, message };
  };
  const marks = findDamage(text).map(({ line, cause }) => mark(line, 'warning', `This line has ${cause}.`));
  try {
    readDocuments(text);
  } catch (error) {
    if (!(error instanceof ManifestSyntaxError)) throw error;
    marks.push(mark(error.fileLine ?? 1, 'error', error.message.replace(/^.*yaml: (line \d+: )?/, '')));
  }
  return marks;
}
