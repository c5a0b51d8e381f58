import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { ZONE_LABEL } from '#engine/api/well-known.ts';
import { describeWhatIf, type Section, type WhatIfText } from '#engine/explain/what-if/describe.ts';
import type { Question } from '#engine/explain/what-if/types.ts';
import { translate } from '../i18n/index.ts';
import { Button, Segmented, TextField } from '../widgets/kit/controls.tsx';
import { useStore } from '../widgets/kit/use-cluster.ts';
import { isLarge } from '../worker/size.ts';
import type { ClusterView, PodView } from '../worker/view.ts';
import type { Bench } from '../workspace/bench.ts';
import { strings } from './what-if-strings.ts';
import './what-if.css';

const words = translate(strings, document.documentElement.lang);
const KINDS = ['drain', 'loseZone', 'scale'] as const;
type Kind = (typeof KINDS)[number];
const FIRST_LINES = 8;
const MORE_LINES = 100;
const MAX_SUGGESTIONS = 50;

/** The view holds only pods, whose owners name the workloads. Any other can be typed. */
function workloadOf({ owner, labels }: PodView): string[] {
  if (owner?.kind === 'StatefulSet') return [`sts/${owner.name}`];
  if (owner?.kind !== 'ReplicaSet') return [];
  const suffix = `-${labels['pod-template-hash']}`;
  return [owner.name.endsWith(suffix) ? `deploy/${owner.name.slice(0, -suffix.length)}` : `rs/${owner.name}`];
}

function targetsIn({ nodes, pods }: ClusterView, kind: Kind, namespace: string): string[] {
  if (kind === 'drain') return nodes.toSorted((a, b) => +a.isControlPlane - +b.isControlPlane).map(({ name }) => name);
  if (kind === 'loseZone') return [...new Set(nodes.flatMap(({ labels }) => labels[ZONE_LABEL] ?? []))];
  return [...new Set(pods.filter((pod) => pod.namespace === namespace).flatMap(workloadOf))];
}

/** Sets the scheduler's message apart from the pods that it is about, whose names have no colon. */
function PendingLine({ line }: { line: string }): JSX.Element {
  const [pods, ...message] = line.split(/(?<=: |：)/);
  return (
    <>
      {pods}
      <span class="what-if-message">{message.join('')}</span>
    </>
  );
}

function Part({ topic, title, lines }: Section): JSX.Element {
  const [shown, setShown] = useState(FIRST_LINES);
  const id = useId();
  return (
    <div class="what-if-part" data-topic={topic}>
      <h4 id={id}>{title}</h4>
      <ul aria-labelledby={id}>
        {lines.slice(0, shown).map((line) => (
          <li key={line}>{topic === 'pending' ? <PendingLine line={line} /> : line}</li>
        ))}
      </ul>
      {lines.length > FIRST_LINES && (
        <Button disabled={shown >= lines.length} onClick={() => setShown(shown + MORE_LINES)}>
          {words.more(Math.max(0, lines.length - shown))}
        </Button>
      )}
    </div>
  );
}

interface Answer extends WhatIfText {
  /** What it was asked of. */
  readonly bench: Bench;
  readonly journal: Bench['journal'];
}

export function WhatIf({ bench }: { bench: Bench }): JSX.Element {
  const { store } = bench;
  useStore(store);
  const id = useId();
  const [kind, setKind] = useState<Kind>('drain');
  const [typed, setTyped] = useState<Partial<Record<Kind, string>>>({});
  const [namespace, setNamespace] = useState('default');
  const [replicas, setReplicas] = useState('10');
  const [isBusy, setBusy] = useState(false);
  const [latest, setLatest] = useState<Answer>();
  const view = store.state?.view;
  const targets = useMemo(() => (view ? targetsIn(view, kind, namespace.trim()) : []), [view, kind, namespace]);
  // The first target is a placeholder and not a value, which would hide the other suggestions.
  const text = typed[kind] ?? '';
  const target = text.trim() || (targets[0] ?? '');
  const isSlow = view && isLarge(view.nodes.length, view.pods.length);
  const answer = !isBusy && latest?.bench === bench ? latest : undefined;

  const ask = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    const to = /^\s*\d+\s*$/.test(replicas) ? Number(replicas) : -1;
    const questions: Record<Kind, Question> = {
      drain: { drain: target },
      loseZone: { loseZone: target },
      scale: { scale: target, namespace: namespace.trim() || 'default', to },
    };
    const { journal } = bench;
    setBusy(true);
    const result = await store.call((session) => session.whatIf(questions[kind]));
    setLatest(result && { ...describeWhatIf(result, words.engine), bench, journal });
    setBusy(false);
  };

  return (
    <div class="what-if">
      <form onSubmit={ask}>
        <Segmented
          label={words.question}
          hideLabel
          value={kind}
          options={KINDS.map((value) => ({ value, label: words.kinds[value] }))}
          onChange={setKind}
        />
        <div class="kit-field">
          <label class="kit-caption" for={id}>
            {words.targets[kind]}
          </label>
          <input
            id={id}
            type="text"
            list={`${id}-targets`}
            value={text}
            placeholder={targets[0]}
            required={targets.length === 0}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => setTyped({ ...typed, [kind]: event.currentTarget.value })}
          />
          <datalist id={`${id}-targets`}>
            {targets
              .filter((each) => each.includes(text.trim()))
              .slice(0, MAX_SUGGESTIONS)
              .map((each) => (
                <option key={each} value={each} />
              ))}
          </datalist>
        </div>
        {kind === 'loseZone' && targets.length === 0 && <p class="kit-note">{words.noZones}</p>}
        {kind === 'scale' && (
          <div class="what-if-pair">
            <TextField label={words.namespace} value={namespace} onInput={setNamespace} />
            <TextField label={words.replicas} value={replicas} onInput={setReplicas} />
          </div>
        )}
        <button type="submit" class="kit-button" data-variant="primary" aria-disabled={isBusy || undefined}>
          {words.ask}
        </button>
      </form>
      <div role="status">
        {isBusy && <p class="workspace-busy">{words.busy}</p>}
        {isBusy && isSlow && <p class="kit-note">{words.slow}</p>}
        {answer?.question && <p>{answer.question}</p>}
        {answer && <p class="what-if-summary">{answer.summary}</p>}
      </div>
      {answer && answer.journal !== bench.journal && <p class="what-if-stale">{words.stale}</p>}
      {answer?.sections.map((section) => (
        <Part key={section.topic} {...section} />
      ))}
      {answer?.notes.map((note) => (
        <p key={note} class="kit-note">
          {note}
        </p>
      ))}
    </div>
  );
}
