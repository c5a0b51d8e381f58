import type { ComponentChildren, JSX } from 'preact';
import { type Decision, isRejected, type NodeVerdict } from '#engine/scheduler/decision.ts';
import type { NodeView } from '../../worker/view.ts';
import { breakable, Chip, LabelChip, TaintChip } from './chips.tsx';
import { useWords } from './context.ts';
import { Icon } from './Icon.tsx';
import type { Look } from './PodTile.tsx';

/** How much of a decision to reveal, in the order that the scheduler makes it. */
export type Stage = 'filter' | 'score' | 'bind';

interface VerdictProps {
  verdict: NodeVerdict;
  decision: Decision;
  stage: Stage;
  breakdown?: boolean;
}

function Verdict({ verdict, decision, stage, breakdown }: VerdictProps): JSX.Element {
  const words = useWords().picture;
  if (isRejected(verdict)) {
    return (
      <div class="kit-verdict" data-tone="red">
        <strong>
          <Icon name="cross" />
          {verdict.rejectedBy}
        </strong>
        {verdict.reasons.map((reason) => (
          <span key={reason}>{breakable(reason)}</span>
        ))}
      </div>
    );
  }
  const scores = Object.entries(verdict.scores);
  const isChosen = stage === 'bind' && decision.selected === verdict.name;
  const { rule } = decision;
  // These two check nothing, so a node that they pass over is not known to fit.
  const isUnchecked = rule === 'pick' || rule === 'least-usage';
  const total = rule === 'least-usage' ? words.usageSum(verdict.total) : words.score(verdict.total);
  const isTied =
    (scores.length > 0 || rule === 'filter') && decision.best.length > 1 && decision.best.includes(verdict.name);
  return (
    <div class="kit-verdict" data-tone={isChosen || stage === 'filter' ? 'green' : 'neutral'}>
      <strong>
        {(isChosen || !isUnchecked) && <Icon name="check" />}
        {isChosen ? words.chosen : isUnchecked ? words.passedOver : words.fits}
        {stage !== 'filter' && scores.length > 0 && <b>{total}</b>}
      </strong>
      {stage !== 'filter' && scores.length === 0 && !rule && <span>{words.onlyNode}</span>}
      {stage !== 'filter' && isTied && <span>{isChosen ? words.wonTie : words.tied}</span>}
      {stage !== 'filter' && breakdown && scores.length > 0 && (
        <dl>
          {scores.map(([plugin, score]) => (
            <div key={plugin}>
              <dt title={plugin}>{plugin}</dt>
              <dd>{score}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

function Meter({ name, used, total, text }: { name: string; used: number; total: number; text: string }) {
  return (
    <div class="kit-meter" style={{ '--at': total > 0 ? Math.min(1, used / total) : 0 }}>
      <span>{name}</span> <span>{text}</span>
    </div>
  );
}

function Requests({ node: { requested, allocatable } }: { node: NodeView }): JSX.Element {
  const words = useWords().picture;
  const ratio = (name: 'cpu' | 'memory', unit: number): string =>
    [requested, allocatable].map((each) => Number((each[name] / unit).toFixed(2))).join(' / ');
  return (
    <div class="kit-meters" title={words.requests}>
      <Meter name={words.cpu} used={requested.cpu} total={allocatable.cpu} text={ratio('cpu', 1000)} />
      <Meter
        name={words.memory}
        used={requested.memory}
        total={allocatable.memory}
        text={`${ratio('memory', 2 ** 30)} Gi`}
      />
    </div>
  );
}

interface NodeCardProps extends Look {
  node: NodeView;
  /** The label keys to show. By default, all but Kubernetes' own. */
  labels?: readonly string[];
  requests?: boolean;
  decision?: Decision;
  stage?: Stage;
  breakdown?: boolean;
  children?: ComponentChildren;
}

export function NodeCard({ node, labels, decision, stage = 'bind', ...props }: NodeCardProps): JSX.Element {
  const words = useWords().picture;
  const verdict = decision?.nodes.find(({ name }) => name === node.name);
  const shown = Object.entries(node.labels).filter(([key]) => labels?.includes(key) ?? !key.includes('kubernetes.io/'));
  const isSilent = node.machine && !(node.machine.isConnected && node.machine.isKubeletRunning);
  return (
    <div
      class="kit-node"
      data-node={node.name}
      data-control-plane={node.isControlPlane || undefined}
      data-tone={props.tone}
      data-emphasis={props.emphasis}
      data-down={isSilent || !node.isReady || undefined}
      data-chosen={(stage === 'bind' && decision?.selected === node.name) || undefined}
    >
      <div class="kit-node-head">
        <Icon name="node" />
        <span class="kit-node-name">{node.name}</span>
        <span class="kit-node-state" data-tone={node.isReady ? 'green' : 'red'}>
          {node.isReady ? 'Ready' : 'NotReady'}
        </span>
      </div>
      {props.requests && <Requests node={node} />}
      <div class="kit-chips">
        {node.machine?.isConnected === false && (
          <Chip tone="red" icon="alert">
            {words.disconnected}
          </Chip>
        )}
        {node.machine?.isKubeletRunning === false && (
          <Chip tone="red" icon="alert">
            {words.kubeletStopped}
          </Chip>
        )}
        {node.isCordoned && (
          <Chip tone="amber" icon="pause">
            SchedulingDisabled
          </Chip>
        )}
        {shown.map(([name, value]) => (
          <LabelChip key={name} name={name} value={value} tone={props.tone} />
        ))}
        {node.taints.map((taint) => (
          <TaintChip key={`${taint.key}:${taint.effect}`} taint={taint} />
        ))}
      </div>
      <div class="kit-pods">{props.children}</div>
      {props.extra && <div class="kit-node-extra">{props.extra}</div>}
      {decision && verdict && (
        <Verdict verdict={verdict} decision={decision} stage={stage} breakdown={props.breakdown} />
      )}
    </div>
  );
}
