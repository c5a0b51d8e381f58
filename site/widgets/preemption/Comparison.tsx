import type { JSX } from 'preact';
import type { Decision } from '#engine/scheduler/decision.ts';
import { Icon } from '../kit/index.ts';
import { nameOf } from './play.ts';
import type { Words } from './strings.ts';

/** The later measures only break ties, and the status sentence names them when they do. */
const MEASURES = ['violations', 'highestPriority'] as const;

interface Props {
  nodes: readonly string[];
  decision?: Decision;
  words: Words['table'];
}

/** The scheduler's candidates, from its trace. */
export function Comparison({ nodes, decision, words }: Props): JSX.Element {
  const { preemption } = decision ?? {};
  const options = preemption ? [preemption, ...preemption.rivals] : [];
  const optionOn = (node: string) => options.find((option) => option.node === node);
  const missing = preemption ? words.noRoom : decision ? words.notAsked : words.unknown;
  return (
    <div class="kit-panel preemption-comparison">
      <table>
        <caption class="kit-caption">{words.caption}</caption>
        <thead>
          <tr>
            <td />
            {nodes.map((node) => (
              <th key={node} scope="col" data-chosen={node === preemption?.node || undefined}>
                {node === preemption?.node && <Icon name="check" />} {node}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{words.victims}</th>
            {nodes.map((node) => (
              <td key={node}>{words.list(optionOn(node)?.victims.map(nameOf) ?? [missing])}</td>
            ))}
          </tr>
          {MEASURES.map((measure) => (
            <tr key={measure}>
              <th scope="row">{words[measure]}</th>
              {nodes.map((node) => {
                const decides = node === preemption?.node && preemption.rivals[0]?.lostOn === measure;
                return (
                  <td key={node} data-decides={decides || undefined}>
                    {optionOn(node)?.[measure] ?? (decision ? words.nothing : words.unknown)}
                    {decides && ` ${words.decides}`}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
