// Apart from the generator, so that a page can put a drill into words without loading the engine.
import type { Drill, DrillText, DrillWords, Params, SituationId } from './types.ts';

const EMPTY = { options: {}, checks: {}, hints: [], steps: {} };

const paragraphs = (...parts: readonly string[]): string => parts.filter(Boolean).join('\n\n');

export function describeDrill(drill: Drill, words: DrillWords): DrillText {
  const list = (names: readonly string[]): string =>
    names.map((name, at) => `${at === 0 ? '' : at === names.length - 1 ? words.and : words.comma}\`${name}\``).join('');
  const fill = (template: string, params: Params): string =>
    template.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = params[name];
      if (value === undefined) throw new Error(`"${template}" has no parameter "${name}".`);
      return typeof value === 'object' ? list(value) : String(value);
    });
  const title = words.titles[drill.kind];
  if (drill.kind === 'predict') {
    const notes: Partial<Record<SituationId, string>> = words.notes;
    const label = (id: string): string => (id === 'Pending' ? words.pending : `\`${id}\``);
    const lead = fill(words.questions[drill.question.key], drill.question.params);
    return {
      ...EMPTY,
      title,
      lead,
      task: paragraphs(lead, ...drill.situations.map((id) => notes[id] ?? '')),
      options: Object.fromEntries(drill.options.map(({ id }) => [id, { label: label(id), feedback: '' }])),
      done: drill.situations.map((id) => words.situations[id]).join('\n\n'),
    };
  }
  const checks = Object.fromEntries(drill.checks.map(({ key, params }) => [key, fill(words.checks[key], params)]));
  const keys = drill.checks.map(({ key }) => key);
  const rules = keys.filter((key) => drill.rubric.checks[key]?.rule);
  const goals = keys.filter((key) => !rules.includes(key));
  const bullets = (some: readonly string[]): string => some.map((key) => `- ${checks[key]}`).join('\n');
  const lead = words.tasks[drill.kind];
  const task = paragraphs(lead, bullets(goals), words.tasks.rules, bullets(rules));
  const causes = drill.kind === 'fix' ? drill.faults : drill.options;
  const said = causes.map(({ id, params, look }) => {
    const [cause, rule] = words.faults[id].map((sentence) => fill(sentence, params)) as [string, string];
    return { id, look, cause, rule };
  });
  if (drill.kind === 'find') {
    const feedback = (id: string): string => (drill.answer.includes(id) ? words.isCause : words.isNoCause);
    return {
      ...EMPTY,
      title,
      lead,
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
  // Each tells more than the last: how to begin, and then for each fault where it shows and what it is.
  const hints = [
    paragraphs(
      fill(words.hints.count, { count: causes.length }),
      ...(['runs', 'static', 'drains'] as const).map((goal) => (goals.includes(goal) ? words.hints[goal] : '')),
    ),
    ...said.flatMap(({ look, cause, rule }, at) => [
      paragraphs(fill(words.hints.look, { number: at + 1 }), `~~~\n${look}\n~~~`),
      paragraphs(fill(words.hints.cause, { number: at + 1, cause }), rule),
    ]),
  ];
  return {
    ...EMPTY,
    title,
    lead,
    task,
    checks,
    hints,
    steps: { ...Object.fromEntries(steps), confirm: words.confirm },
    done: paragraphs(...said.map(({ cause, rule }) => `**${cause}** ${rule}`)),
  };
}
