import type { JSX } from 'preact';
import { describeReport } from '#engine/import/describe.ts';
import type { ImportWords } from '#engine/import/english.ts';
import type { Report } from '#engine/import/report.ts';

const NAMES_SHOWN = 30;

export function ImportReport({ report, words }: { report: Report; words: ImportWords }): JSX.Element {
  const { summary, sections } = describeReport(report, words, NAMES_SHOWN);
  return (
    <>
      <p role="status">{summary}</p>
      {sections.map(({ heading, entries }) => (
        <section key={heading} class="import-report" aria-label={heading}>
          <p class="kit-caption">{heading}</p>
          <ul>
            {entries.map(({ lead, details }) => (
              <li key={lead}>
                <strong>{lead}</strong>
                {details.map((detail) => (
                  <p key={detail}>{detail}</p>
                ))}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
