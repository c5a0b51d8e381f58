import { readLabWords } from '#engine/cli/lessons/lab-words.ts';
import { inlineMarkdown, markdown } from '../i18n/markdown.ts';
import type { LabSpec } from '../labs/spec.ts';
import { loadLab, scenarioIdOf } from './lessons.ts';

/** Proves a lab, and joins it with its words in one language. */
export async function loadLabSpec(id: string, lang: string): Promise<LabSpec> {
  const { lab, startGrade, steps } = await loadLab(id);
  const words = await readLabWords(id, lab, lang);
  return {
    id,
    source: { scenario: scenarioIdOf('labs', id) },
    rubric: { checks: lab.checks, lasts: lab.lasts },
    startGrade,
    isGuided: lab.kind === 'guided',
    title: words.title,
    task: markdown(words.task),
    checks: Object.fromEntries(
      Object.keys(lab.checks).map((check) => [check, inlineMarkdown(words.checks[check] ?? '')]),
    ),
    hints: words.hints.map(markdown),
    steps: steps.map((step) => ({
      commands: step.exchanges.map(({ command }) => command),
      sentence: inlineMarkdown(words.steps[step.id] ?? ''),
    })),
    done: markdown(words.done),
  };
}
