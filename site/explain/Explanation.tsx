import type { JSX } from 'preact';
import type { Explanation as ExplanationData } from '#engine/explain/types.ts';
import { inWords } from '#engine/explain/words.ts';
import { Attempt } from './Attempt.tsx';
import { Causes } from './Causes.tsx';
import { engine, words } from './explanation-words.ts';
import { Fixes } from './Fixes.tsx';
import { Obstacles } from './Obstacles.tsx';
import './explanation.css';

interface ExplanationProps {
  explanation: ExplanationData;
  /** Gets a fix's line of bash. */
  onRun(command: string): void;
}

/** Why a pod is where it is, or why it is nowhere and what would help. */
export function Explanation({ explanation, onRun }: ExplanationProps): JSX.Element {
  const { causes, decision, note, diagnosis, fixes, advice } = explanation;
  return (
    <div class="explanation">
      {causes && <Causes causes={causes} />}
      {causes && decision?.selected && <h4>{words.earlier}</h4>}
      {decision && <Attempt decision={decision} />}
      {note && (
        <p class="explanation-headline" data-tone={diagnosis ? 'amber' : 'neutral'}>
          {inWords(note, engine.notes)}
        </p>
      )}
      {diagnosis && <Obstacles diagnosis={diagnosis} />}
      {diagnosis && note?.kind !== 'held' && <Fixes fixes={fixes} advice={advice} onRun={onRun} />}
    </div>
  );
}
