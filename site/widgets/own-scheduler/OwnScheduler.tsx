import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fault } from '#engine/scheduler/decision.ts';
import {
  Button,
  Chip,
  type Command,
  Frame,
  formatCommand,
  type Opening,
  Picture,
  type PodView,
  Segmented,
  Toggle,
  translate,
  useCluster,
} from '../kit/index.ts';
import { CodePane } from './CodePane.tsx';
import { Controls, isOwn } from './Controls.tsx';
import { CHECKS } from './checks.ts';
import { Figures } from './Figures.tsx';
import type { Report } from './inspect.ts';
import { strings, type Words } from './strings.ts';
import { type Originals, type Preset, useDrafts } from './use-drafts.ts';

const LOOKS = {
  untried: { tone: 'neutral', icon: 'minus' },
  passed: { tone: 'green', icon: 'check' },
  failed: { tone: 'red', icon: 'cross' },
} as const;

/** What `deploy-scheduler` printed when it refused the code. */
function refusalIn(output: string): Fault {
  const [, line, message = output] = /scheduler\.js(?:, line (\d+))?: (.*)/s.exec(output) ?? [];
  return { message: message.trim(), line: Number(line) || undefined };
}

function statusOf(pod: PodView | undefined, { deployed, workers }: Report, words: Words): string {
  if (!pod) return deployed ? words.addAPod : words.start;
  const { name, node, decision } = pod;
  if (!node) return deployed && decision?.message ? words.pending(name, decision.message) : words.unseen(name);
  const { age, newPods } = workers.find((worker) => worker.name === node) ?? {};
  const placed = words.placed(name, node);
  return age && newPods ? `${placed} ${words.lag(age, newPods)}` : placed;
}

export function OwnScheduler({ opening, originals }: { opening: Opening<Report>; originals: Originals }): JSX.Element {
  const cluster = useCluster(opening);
  const { view, data } = cluster;
  const words = translate(strings, cluster.lang);
  const drafts = useDrafts();
  const [chosen, setChosen] = useState('mine');
  const [wantsOriginal, setWantsOriginal] = useState(false);
  const [selected, setSelected] = useState<{ key?: string; over?: string }>();

  const tab = drafts.tabs.includes(chosen) ? chosen : 'mine';
  const original = originals[tab];
  const draft = drafts.textOf(tab);
  const isEdited = original !== undefined && draft !== undefined && draft !== original.text;
  const showsOriginal = wantsOriginal && isEdited;
  const text = (showsOriginal ? undefined : draft) ?? original?.text ?? '';

  const deploy: Command = { args: 'deploy-scheduler -', stdin: text };
  const refused = cluster.last.find(({ command, status }) => status !== 0 && command === formatCommand(deploy));
  const misses = data.deployed?.code === text ? data.deployed.misses : undefined;
  const failed = CHECKS.find((check) => misses?.[check]);
  const miss = failed && misses?.[failed];
  const newest = view.pods.findLast(isOwn);
  const pod = (selected?.over === newest?.name && view.pods.find(({ key }) => key === selected?.key)) || newest;
  const liveFault = misses && view.pods.findLast(({ decision }) => decision?.fault)?.decision?.fault;
  const fault = refused ? refusalIn(refused.output) : liveFault;

  let verdict = misses ? words.passed : showsOriginal ? words.readOnly : words.notDeployed;
  if (miss) verdict = words.missed(miss);
  if (fault) verdict = refused ? words.refused(fault) : words.fault(fault);

  return (
    <Frame cluster={cluster} title={words.title} class="own" status={statusOf(newest, data, words)}>
      <div class="kit-panel own-editor">
        <div class="kit-row">
          <Segmented
            label={words.code}
            hideLabel
            value={tab}
            options={drafts.tabs.map((value, at) => ({
              value,
              label: words.tabs[value as Preset] ?? words.older(at + 1 - Object.keys(originals).length),
            }))}
            onChange={(value) => {
              setChosen(value);
              setWantsOriginal(false);
            }}
          />
          <Toggle checked={showsOriginal} disabled={!isEdited} onChange={setWantsOriginal}>
            {words.original}
          </Toggle>
          <Button variant="primary" icon="play" command={deploy}>
            {words.deploy}
          </Button>
        </div>
        <CodePane
          file={{
            id: showsOriginal ? `${tab}/original` : tab,
            text,
            isReadOnly: showsOriginal,
            faultLine: (fault ?? miss?.fault)?.line,
          }}
          lines={text === original?.text ? original.lines : undefined}
          label={words.editor}
          loadFailed={words.loadFailed}
          onChange={(typed) => {
            setWantsOriginal(false);
            drafts.save(tab, typed);
          }}
          onSubmit={() => cluster.run(deploy)}
        />
        <ul class="kit-chips own-checks" aria-label={words.checklist}>
          {CHECKS.map((check) => {
            const state = !misses ? 'untried' : misses[check] ? 'failed' : 'passed';
            return (
              <li key={check} data-check={state}>
                <Chip {...LOOKS[state]}>{words.checks[check]}</Chip>
                <span class="sr-only">{words.states[state]}</span>
              </li>
            );
          })}
        </ul>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it. */}
        <p class="own-verdict" aria-live="polite" tabIndex={0} data-failed={fault || miss ? true : undefined}>
          {verdict}
        </p>
      </div>
      <Controls cluster={cluster} words={words} />
      <Picture
        view={view}
        explain={newest?.name}
        showNode={({ isControlPlane }) => !isControlPlane}
        podLook={(each) => ({ tone: isOwn(each) ? 'accent' : 'neutral' })}
        nodeLook={(node) => {
          const report = data.workers.find(({ name }) => name === node.name);
          return { extra: report && <Figures node={node} report={report} words={words} /> };
        }}
        onSelect={(each) => setSelected({ key: each?.key, over: newest?.name })}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it. */}
      <pre class="kit-panel own-log" tabIndex={0}>
        <span class="kit-caption">{words.log(pod?.name)}</span>
        {pod?.decision?.logs?.join('\n')}
      </pre>
    </Frame>
  );
}
