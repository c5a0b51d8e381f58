import type { JSX } from 'preact';
import { overviewOf } from '#engine/explain/groups.ts';
import type { Diagnosis } from '#engine/explain/types.ts';
import { inWords } from '#engine/explain/words.ts';
import { ChapterLink } from './ChapterLink.tsx';
import { engine, words } from './explanation-words.ts';

interface Reason {
  readonly text: string;
  readonly chapter: string;
}

function Card({ title, reasons }: { title?: string; reasons: readonly Reason[] }): JSX.Element {
  return (
    <li class="explanation-card" data-tone={reasons.length > 0 ? 'red' : 'green'}>
      {title && <b>{title}</b>}
      {reasons.length === 0 && <p>{engine.fits}</p>}
      {reasons.map(({ text, chapter }, index) => (
        <p key={index}>
          {text} <ChapterLink chapter={chapter} />
        </p>
      ))}
    </li>
  );
}

/** What keeps a Pending pod off each group of nodes. */
export function Obstacles({ diagnosis }: { diagnosis: Diagnosis }): JSX.Element {
  const { groups, others, tally } = overviewOf(diagnosis);
  const blockers = diagnosis.blockers.map((each) => ({ text: inWords(each, engine.blockers), chapter: each.chapter }));
  const tallied = tally.map(({ obstacle, nodes }) => ({
    text: engine.onNodes(nodes, inWords(obstacle, engine.obstacles)),
    chapter: obstacle.chapter,
  }));
  return (
    <>
      <h4>{engine.headings.obstacles}</h4>
      <ul>
        {blockers.length > 0 && <Card reasons={blockers} />}
        {groups.map(({ nodes, obstacles }) => (
          <Card
            key={nodes[0]}
            title={engine.nodes(nodes)}
            reasons={obstacles.map((each) => ({ text: inWords(each, engine.obstacles), chapter: each.chapter }))}
          />
        ))}
        {others > 0 && <Card title={engine.otherNodes(others)} reasons={tallied} />}
      </ul>
      {diagnosis.notSimulated.map((line) => (
        <p key={line} class="kit-note">
          {words.notSimulated(line.slice(0, line.indexOf(':')))}
        </p>
      ))}
    </>
  );
}
