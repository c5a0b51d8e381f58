import type { JSX } from 'preact';
import { translate } from '../i18n/index.ts';
import { Icon } from '../widgets/kit/Icon.tsx';
import type { CommandResult } from '../worker/programs.ts';
import { recogniseError } from './error-help.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);

/** What the latest command's error means, if it is a common one. */
export function ErrorHelp({ last }: { last: CommandResult | undefined }): JSX.Element {
  const error = last && last.status !== 0 ? recogniseError(last.output) : undefined;
  return (
    <div aria-live="polite">
      {error && (
        <p class="terminal-help">
          <Icon name="alert" />
          {words[error]}
        </p>
      )}
    </div>
  );
}
