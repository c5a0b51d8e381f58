import type { JSX } from 'preact';
import { loadDrill } from './load.ts';
import { Question } from './Question.tsx';
import { Repair } from './Repair.tsx';

export type Body = (onNext: () => void) => JSX.Element | undefined;

/** Generates a drill, and gives what draws it. Nothing big is loaded before this. */
export async function loadBody(id: string): Promise<Body> {
  const loaded = await loadDrill(id);
  const { drill, spec } = loaded;
  return (onNext) =>
    drill.kind === 'fix' ? (
      spec && <Repair key={id} loaded={loaded} spec={spec} onNext={onNext} />
    ) : (
      <Question key={id} loaded={loaded} drill={drill} onNext={onNext} />
    );
}
