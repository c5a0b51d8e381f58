import * as z from 'zod/mini';
import { ExerciseError } from './errors.ts';
import { type PreparedScenario, scenarioFields } from './scenario.ts';
import { type Exchange, Stage } from './stage.ts';

const stepSchema = z.strictObject({
  run: z.string(),
  /** The step shows an error on purpose. */
  fails: z._default(z.boolean(), false),
  /** What the chapter's prose relies on finding in the output, and on not finding. */
  prints: z._default(z.array(z.string()), []),
  omits: z._default(z.array(z.string()), []),
});

/** Commands that a chapter shows with their output, in named steps that run one after another. */
export const exampleSchema = z.strictObject({ ...scenarioFields, steps: z.record(z.string(), stepSchema) });
export type Example = z.output<typeof exampleSchema>;

export interface PlayedExample {
  readonly start: PreparedScenario;
  readonly steps: ReadonlyMap<string, readonly Exchange[]>;
}

export async function playExample(example: Example): Promise<PlayedExample> {
  const stage = await Stage.set(example);
  const start = await stage.prepared();
  const steps = new Map<string, Exchange[]>();
  for (const [name, { run, fails, prints, omits }] of Object.entries(example.steps)) {
    const exchanges = fails ? await stage.run(run) : await stage.mustRun(run, ['steps', name, 'run']);
    const output = exchanges.map((exchange) => exchange.output).join('');
    const complain = (field: string, problem: string): never => {
      throw new ExerciseError(['steps', name, field], `${problem}. It printed:\n${output}`);
    };
    if (fails && exchanges.every(({ status }) => status === 0)) complain('fails', 'the step was meant to fail');
    for (const text of prints) if (!output.includes(text)) complain('prints', `the step was meant to print "${text}"`);
    for (const text of omits) if (output.includes(text)) complain('omits', `the step was not meant to print "${text}"`);
    steps.set(name, exchanges);
  }
  return { start, steps };
}
