// Has the worker generate a drill, and puts it into the page's language.
import { marked } from 'marked';
import { describeDrill } from '#engine/drills/describe.ts';
import { english } from '#engine/drills/english.ts';
import type { DrillText, DrillWords } from '#engine/drills/types.ts';
import { type Translations, translate } from '../i18n/index.ts';
import type { LabSpec } from '../labs/spec.ts';
import { stageDrillInWorker } from '../worker/client.ts';
import type { StagedDrill } from '../worker/drills.ts';
import { lang } from './words.ts';

const DRILL_WORDS: Translations<DrillWords> = { en: english };

// A link picks a drill by number, and brings no text of its own, so this Markdown is all ours.
export const block = (text: string): string => marked.parse(text, { async: false });
export const inline = (text: string): string => marked.parseInline(text, { async: false });

export interface LoadedDrill extends StagedDrill {
  readonly text: DrillText;
  /** Of a `fix` drill. */
  readonly spec?: LabSpec;
}

function specOf({ drill, lab }: StagedDrill, text: DrillText): LabSpec | undefined {
  if (drill.kind !== 'fix' || !lab) return undefined;
  return {
    id: `drill/${drill.id}`,
    source: { drill: drill.id },
    rubric: drill.rubric,
    startGrade: lab.startGrade,
    title: text.title,
    task: block(text.task),
    checks: Object.fromEntries(Object.entries(text.checks).map(([id, check]) => [id, inline(check)])),
    hints: text.hints.map(block),
    steps: drill.solution.map(({ id }, index) => ({
      commands: lab.commands[index] ?? [],
      sentence: inline(text.steps[id] ?? ''),
    })),
    done: block(text.done),
  };
}

export async function loadDrill(id: string): Promise<LoadedDrill> {
  const staged = await stageDrillInWorker(id);
  const text = describeDrill(staged.drill, translate(DRILL_WORDS, lang));
  return { ...staged, text, spec: specOf(staged, text) };
}

export async function loadFixSpec(id: string): Promise<LabSpec> {
  const { spec } = await loadDrill(id);
  if (!spec) throw new Error(`${id} is not a fix drill`);
  return spec;
}
