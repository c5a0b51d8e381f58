// Has the worker generate a drill, and puts it into the page's language.
import { describeDrill } from '#engine/drills/describe.ts';
import type { DrillText } from '#engine/drills/types.ts';
import { translate } from '../i18n/index.ts';
import { inlineMarkdown, markdown } from '../i18n/markdown.ts';
import type { LabSpec } from '../labs/spec.ts';
import { stageDrillInWorker } from '../worker/client.ts';
import type { StagedDrill } from '../worker/drills.ts';
import { strings } from './drill-strings.ts';
import { lang } from './words.ts';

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
    // The checklist says the rest.
    task: markdown(text.lead),
    checks: Object.fromEntries(Object.entries(text.checks).map(([id, check]) => [id, inlineMarkdown(check)])),
    hints: text.hints.map(markdown),
    steps: drill.solution.map(({ id }, index) => ({
      commands: lab.commands[index] ?? [],
      sentence: inlineMarkdown(text.steps[id] ?? ''),
    })),
    done: markdown(text.done),
  };
}

export async function loadDrill(id: string): Promise<LoadedDrill> {
  const staged = await stageDrillInWorker(id);
  const text = describeDrill(staged.drill, translate(strings, lang).engine);
  return { ...staged, text, spec: specOf(staged, text) };
}

export async function loadFixSpec(id: string): Promise<LabSpec> {
  const { spec } = await loadDrill(id);
  if (!spec) throw new Error(`${id} is not a fix drill`);
  return spec;
}
