// A chain of causes as the terminal prints it.
import type { Causes } from './chain.ts';
import { describeCauses } from './describe.ts';
import { english } from './english.ts';

/** Times are as `date` gives them. A line with none is a present state, or its time is not known. */
export function causesText(causes: Causes): string {
  const { headline, lines } = describeCauses(causes, english);
  const hasTimes = lines.some(({ at }) => at);
  const rows = lines.map(({ at, text, chapter }) => {
    const time = hasTimes ? (at?.slice(11, 19) ?? '').padEnd(10) : '';
    return `  ${time}${text}${chapter ? ` [${chapter}/]` : ''}\n`;
  });
  return `${causes.key}: ${headline}\n${rows.join('')}`;
}

export function causesJson(causes: Causes): object {
  const { lines } = describeCauses(causes, english);
  return { state: causes.state, causes: causes.chain.map((link, index) => ({ ...link, ...lines[index] })) };
}
