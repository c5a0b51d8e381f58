import { Fragment, type JSX } from 'preact';
import {
  customDetail,
  describeCustom,
  describeDecision,
  describePreemption,
  leadingNodes,
  verdictOf,
} from '#engine/explain/words.ts';
import { type Decision, isRejected, type NodeVerdict } from '#engine/scheduler/decision.ts';
import { engine, words } from './explanation-words.ts';

const MAX_ROWS = 8;
/** In the order in which they are listed. */
const TONES = { chosen: 'green', tied: 'neutral', fits: 'neutral', rejected: 'red' };

function Verdict({ node, decision }: { node: NodeVerdict; decision: Decision }): JSX.Element {
  const verdict = verdictOf(node, decision);
  const title = (
    <>
      <b>{node.name}</b> <span class="explanation-verdict">{engine.decision.verdicts[verdict]}</span>
    </>
  );
  const reason = isRejected(node) && `${node.rejectedBy}: ${node.reasons.join(', ')}`;
  const detail = decision.rule ? customDetail(node, decision, engine) : reason;
  const isScored = !isRejected(node) && !decision.rule && Object.keys(node.scores).length > 0;
  return (
    <li class="explanation-card" data-tone={TONES[verdict]}>
      {isScored ? (
        <details open={verdict === 'chosen'}>
          <summary>
            {title} <span class="explanation-score">{engine.decision.score(node.total)}</span>
          </summary>
          <dl>
            {Object.entries(node.scores).map(([plugin, score]) => (
              <Fragment key={plugin}>
                <dt>{plugin}</dt>
                <dd>{score}</dd>
              </Fragment>
            ))}
          </dl>
        </details>
      ) : (
        <p>{title}</p>
      )}
      {detail && <p class="kit-note">{detail}</p>}
    </li>
  );
}

/** The scheduler's latest attempt: its outcome, and each node's verdict if one was chosen. */
export function Attempt({ decision }: { decision: Decision }): JSX.Element {
  const { selected, rule, fault, message, skippedNodes } = decision;
  const isCustom = Boolean(rule || fault);
  const [headline, ...more] = isCustom ? describeCustom(decision, engine) : [describeDecision(decision, engine)];
  const rank = (node: NodeVerdict): number => Object.keys(TONES).indexOf(verdictOf(node, decision));
  const nodes = selected ? leadingNodes(decision, MAX_ROWS).toSorted((a, b) => rank(a) - rank(b)) : [];
  const lines = [
    ...more,
    selected && nodes.length < decision.nodes.length && engine.decision.unlisted(decision.nodes.length - nodes.length),
    skippedNodes > 0 && engine.decision.skipped(skippedNodes),
    ...describePreemption(decision, engine),
  ];
  return (
    <>
      <p class="explanation-headline" data-tone={selected ? 'green' : 'amber'}>
        {headline}
      </p>
      {nodes.length > 0 && (
        <ul>
          {nodes.map((node) => (
            <Verdict key={node.name} node={node} decision={decision} />
          ))}
        </ul>
      )}
      {lines.map((line) => line && <p key={line}>{line}</p>)}
      {message && !isCustom && (
        <details class="explanation-says">
          <summary>{words.says}</summary>
          <p lang="en">{message}</p>
        </details>
      )}
    </>
  );
}
