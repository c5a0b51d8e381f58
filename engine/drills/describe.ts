// Apart from the generator, so that a page can put a drill into words without loading the engine.
import type { Drill, DrillText, DrillWords, Params } from './types.ts';

const EMPTY = { options: {}, checks: {}, hints: [], steps: {} };

export function describeDrill(drill: Drill, words: DrillWords): DrillText {
  const fill = (template: string, params: Params): string =>
    template.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = params[name];
      if (value === undefined) throw new Error(`"${template}" has no parameter "${name}".`);
      return typeof value === 'object' ? value.map((each) => `\`${each}\``).join(words.comma) : String(value);
    });
  const title = words.titles[drill.kind];
  if (drill.kind === 'predict') {
    const label = (id: string): string => (id === 'Pending' ? words.pending : `\`${id}\``);
    return {
      ...EMPTY,
      title,
      task: fill(words.questions[drill.question.key], drill.question.params),
      options: Object.fromEntries(drill.options.map(({ id }) => [id, { label: label(id), feedback: '' }])),
      done: drill.situations.map((id) => words.situations[id]).join('\n\n'),
    };
  }
  const checks = Object.fromEntries(drill.checks.map(({ key, params }) => [key, fill(words.checks[key], params)]));
  const task = [
    words.tasks[drill.kind],
    Object.values(checks)
      .map((check) => `- ${check}`)
      .join('\n'),
  ].join('\n\n');
  const causes = drill.kind === 'fix' ? drill.faults : drill.options;
  const said = causes.map(({ id, params }) => {
    const [cause, rule] = words.faults[id].map((sentence) => fill(sentence, params)) as [string, string];
    return { id, cause, rule };
  });
  if (drill.kind === 'find') {
    const feedback = (id: string): string => (drill.answer.includes(id) ? words.isCause : words.isNoCause);
    return {
      ...EMPTY,
      title,
      task,
      checks,
      options: Object.fromEntries(said.map(({ id, cause }) => [id, { label: cause, feedback: feedback(id) }])),
      done: said.flatMap(({ id, rule }) => (drill.answer.includes(id) ? rule : [])).join('\n\n'),
    };
  }
  const steps = said.flatMap(({ id, cause, rule }) => [
    [`look-${id}`, cause],
    [`repair-${id}`, rule],
  ]);
  return {
    ...EMPTY,
    title,
    task,
    checks,
    hints: [fill(words.firstHint, { count: causes.length }), ...said.map(({ cause }) => cause)],
    steps: { ...Object.fromEntries(steps), confirm: words.confirm },
    done: said.map(({ rule }) => rule).join('\n\n'),
  };
}
