import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  Button,
  Frame,
  Group,
  type Opening,
  Segmented,
  TextField,
  Toggle,
  translate,
  useCluster,
} from '../kit/index.ts';
import { Card } from './Card.tsx';
import type { Findings } from './inspect.ts';
import { commandFor, FIRST_QUERY, type Query } from './query.ts';
import { strings } from './strings.ts';

const SUGGESTIONS = {
  pods: [
    'env=prod',
    'app=web,env=prod',
    'env!=prod',
    'env=prod,env=dev',
    'env in (prod,dev)',
    '!env',
    'env=prod or env=dev',
  ],
  nodes: ['disk=ssd', 'disk!=ssd', 'disk', 'kubernetes.io/os=linux', '!node-role.kubernetes.io/control-plane'],
} as const;
const RESOURCES = ['pods', 'nodes'] as const;
/** The pod that starts with no `env` label. */
const ODD_POD = 'tool';
const MAX_DRAWN = 24;

export function Selector({ opening }: { opening: Opening<Findings> }): JSX.Element {
  const cluster = useCluster<Findings, Query>(opening);
  const words = translate(strings, cluster.lang);
  const [typed, setTyped] = useState(FIRST_QUERY);
  const { query, requirements, candidates, error } = cluster.data;
  const oddPod = cluster.view.pods.find(({ key }) => key === `default/${ODD_POD}`);
  const ask = (next: Query): void => {
    setTyped(next);
    cluster.setInput(next);
  };

  function status(): string {
    if (error) return words.refused;
    const matches = candidates.filter(({ isMatch }) => isMatch);
    const count = words.count(matches.length, candidates.length, words.resources[query.resource]);
    const keys = requirements.filter(({ operator }) => operator === 'NotIn').map(({ key }) => key);
    for (const key of keys) {
      const without = matches.find(({ labels }) => !Object.hasOwn(labels, key));
      if (without) return `${count} ${words.missingKey(without.name, key)}`;
    }
    if (requirements.length === 0) return `${count} ${words.empty}`;
    return requirements.length > 1 ? `${count} ${words.comma}` : count;
  }

  const controls = (
    <>
      <form
        class="labels-query"
        onSubmit={(event) => {
          event.preventDefault();
          cluster.run(commandFor(typed));
        }}
      >
        <Segmented
          label={words.lookAt}
          value={typed.resource}
          options={RESOURCES.map((value) => ({ value, label: words.resources[value] }))}
          onChange={(resource) => ask({ resource, selector: SUGGESTIONS[resource][0] })}
        />
        <TextField
          label={words.selector}
          value={typed.selector}
          invalid={error !== undefined}
          onInput={(selector) => ask({ ...typed, selector })}
        />
        <Button icon="play" command={commandFor(typed)}>
          {words.run}
        </Button>
      </form>
      <Group label={words.suggestions}>
        {SUGGESTIONS[typed.resource].map((selector) => (
          <button
            key={selector}
            type="button"
            class="kit-button labels-suggestion"
            aria-pressed={selector === typed.selector}
            onClick={() => ask({ ...typed, selector })}
          >
            {selector}
          </button>
        ))}
      </Group>
    </>
  );

  return (
    <Frame cluster={cluster} title={words.title} controls={controls} status={status()} onReset={() => ask(FIRST_QUERY)}>
      <div class="kit-panel labels-reading" data-failed={error !== undefined || undefined}>
        {error ? (
          <samp>{error}</samp>
        ) : (
          <>
            <span class="kit-caption">{words.reads}</span>
            {requirements.length === 0 && <span class="labels-requirement">{words.anything}</span>}
            {requirements.map((requirement, index) => (
              <span key={index}>
                {index > 0 && <b>{words.and} </b>}
                <span class="labels-requirement">{words.meaning(requirement)}</span>
              </span>
            ))}
          </>
        )}
      </div>
      <ul class="labels-cards" aria-label={words.resources[query.resource]}>
        {candidates.slice(0, MAX_DRAWN).map((candidate) => (
          <Card
            key={candidate.name}
            candidate={candidate}
            icon={query.resource === 'pods' ? 'pod' : 'node'}
            isJudged={!error}
            words={words}
          />
        ))}
      </ul>
      {candidates.length > MAX_DRAWN && <span class="kit-note">{words.more(candidates.length - MAX_DRAWN)}</span>}
      {query.resource === 'pods' && oddPod && (
        <div>
          <Toggle
            checked={oddPod.labels.env === 'prod'}
            on={`kubectl label pod ${ODD_POD} env=prod --overwrite`}
            off={`kubectl label pod ${ODD_POD} env-`}
          >
            {words.label(ODD_POD, 'env=prod')}
          </Toggle>
        </div>
      )}
    </Frame>
  );
}
