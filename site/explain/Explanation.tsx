import type { JSX } from 'preact';
import { overviewOf } from '#engine/explain/groups.ts';
import type { Diagnosis, Explanation as ExplanationData, Remedies } from '#engine/explain/types.ts';
import {
  describeChange,
  describeDecision,
  describeOutcome,
  describePreemption,
  inWords,
  leadingNodes,
  verdictOf,
} from '#engine/explain/words.ts';
import { type Decision, isRejected, type NodeVerdict } from '#engine/scheduler/decision.ts';
import { translate } from '../i18n/index.ts';
import { Causes } from './Causes.tsx';
import { strings } from './explanation-strings.ts';
import './explanation.css';

const words = translate(strings, document.documentElement.lang);
const { engine } = words;
const MAX_ROWS = 8;

/** Every page that draws this is one level below its language's root, as the chapters are. */
function Cited({ text, chapter }: { text: string; chapter: string }): JSX.Element {
  return (
    <li>
      {text}{' '}
      <a href={`../${chapter}/`} target="_blank" rel="noreferrer">
        {words.chapter}
      </a>
    </li>
  );
}

function detailOf(node: NodeVerdict): string {
  if (isRejected(node)) return `${node.rejectedBy}: ${node.reasons.join(', ')}`;
  const parts = Object.entries(node.scores).map((entry) => entry.join(' '));
  return parts.length > 0 ? `${words.score(node.total)} (${parts.join(', ')})` : '';
}

function Attempt({ decision }: { decision: Decision }): JSX.Element {
  const { selected, scheduler, rule, message, skippedNodes } = decision;
  const nodes = selected ? leadingNodes(decision, MAX_ROWS) : [];
  const lines = [
    selected && nodes.length < decision.nodes.length && engine.decision.unlisted(decision.nodes.length - nodes.length),
    skippedNodes > 0 && engine.decision.skipped(skippedNodes),
    ...describePreemption(decision, engine),
    message && engine.decision.says(message),
  ];
  return (
    <>
      <p>{rule && selected ? engine.decision.custom(selected, scheduler) : describeDecision(decision, engine)}</p>
      {nodes.length > 0 && (
        <table>
          <thead>
            <tr>
              {Object.values(words.columns).map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {nodes.map((node) => (
              <tr key={node.name}>
                <th scope="row">{node.name}</th>
                <td>{engine.decision.verdicts[verdictOf(node, decision)]}</td>
                <td>{detailOf(node)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {lines.map((line) => line && <p key={line}>{line}</p>)}
    </>
  );
}

function Obstacles({ diagnosis }: { diagnosis: Diagnosis }): JSX.Element {
  const { groups, others, tally } = overviewOf(diagnosis);
  return (
    <>
      <h4>{engine.headings.obstacles}</h4>
      <ul>
        {diagnosis.blockers.map((blocker) => (
          <Cited key={blocker.kind} text={inWords(blocker, engine.blockers)} chapter={blocker.chapter} />
        ))}
        {groups.map(({ nodes, obstacles }) => (
          <li key={nodes[0]}>
            <b>{engine.nodes(nodes)}</b>
            <ul>
              {obstacles.length === 0 && <li>{engine.fits}</li>}
              {obstacles.map((obstacle, index) => (
                <Cited key={index} text={inWords(obstacle, engine.obstacles)} chapter={obstacle.chapter} />
              ))}
            </ul>
          </li>
        ))}
        {others > 0 && (
          <li>
            <b>{engine.otherNodes(others)}</b>
            <ul>
              {tally.map(({ obstacle, nodes }, index) => (
                <Cited
                  key={index}
                  text={engine.onNodes(nodes, inWords(obstacle, engine.obstacles))}
                  chapter={obstacle.chapter}
                />
              ))}
            </ul>
          </li>
        )}
        {diagnosis.notSimulated.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

function Fixes({ fixes, advice, onRun }: Remedies & Pick<ExplanationProps, 'onRun'>): JSX.Element {
  if (fixes.length + advice.length === 0) return <p>{engine.noFix}</p>;
  return (
    <>
      {fixes.length > 0 && <h4>{engine.headings.fixes}</h4>}
      <ol hidden={fixes.length === 0}>
        {fixes.map((fix) => {
          const summary = describeChange(fix.change, engine);
          return (
            <li key={fix.command}>
              <b>{summary}</b> {describeOutcome(fix, engine).join(' ')}
              <pre>{fix.command}</pre>
              <button type="button" aria-label={words.tryFix(summary)} onClick={() => onRun(fix.command)}>
                {words.try}
              </button>
            </li>
          );
        })}
      </ol>
      {advice.length > 0 && <h4>{engine.headings.advice}</h4>}
      {advice.map((each) => (
        <p key={each.summary}>
          <b>{inWords(each.action, engine.actions)}</b> {describeOutcome(each, engine).join(' ')}
        </p>
      ))}
    </>
  );
}

interface ExplanationProps {
  explanation: ExplanationData;
  /** Gets a fix's line of bash. */
  onRun(command: string): void;
}

/** Why a pod is where it is, or why it is nowhere and what would help. */
export function Explanation({ explanation, onRun }: ExplanationProps): JSX.Element {
  const { decision, note, diagnosis, fixes, advice } = explanation;
  return (
    <div class="explanation">
      {explanation.causes && <Causes causes={explanation.causes} />}
      {decision && <Attempt decision={decision} />}
      {note && <p>{inWords(note, engine.notes)}</p>}
      {diagnosis && <Obstacles diagnosis={diagnosis} />}
      {diagnosis && <Fixes fixes={fixes} advice={advice} onRun={onRun} />}
    </div>
  );
}
