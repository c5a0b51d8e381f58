import type { JSX } from 'preact';
import { describeReport } from '#engine/import/describe.ts';
import type { Report } from '#engine/import/report.ts';
import { Button } from '../../widgets/kit/controls.tsx';
import type { Words } from './strings.ts';

const NAMES_SHOWN = 30;
const TONES = { same: 'green', differs: 'amber', placeable: 'amber', untried: 'neutral' };

interface ImportReportProps {
  report: Report;
  words: Words;
  onExplain(pod: string): void;
}

export function ImportReport({ report, words, onExplain }: ImportReportProps): JSX.Element {
  const { summary, sections } = describeReport(report, words.engine, NAMES_SHOWN);
  return (
    <>
      <p role="status">{summary}</p>
      {sections.map(({ heading, entries }) => (
        <section key={heading} class="import-report" aria-label={heading}>
          <h4>{heading}</h4>
          <ul>
            {entries.map(({ lead, details, pending }) => (
              <li key={lead} data-tone={pending && TONES[pending.verdict]}>
                <div>
                  <strong>{lead}</strong>
                  {pending && (
                    <Button label={`${words.why} ${pending.pod}`} onClick={() => onExplain(pending.pod)}>
                      {words.why}
                    </Button>
                  )}
                </div>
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
