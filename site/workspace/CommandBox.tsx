import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { translate } from '../i18n/index.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { strings } from './strings.ts';
import './command-box.css';

const words = translate(strings, document.documentElement.lang);

/** A line may break after a comma, and not at a flag's hyphens. */
function wrappable(line: string): ComponentChildren {
  return line.split(/(,|(?<= )--?[\w-]+)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part === ',' ? [part, <wbr key={index} />] : <span key={index}>{part}</span>;
  });
}

/** Commands to take to a real cluster. `children` are further buttons. */
export function CommandBox({ script, children }: { script: string; children?: ComponentChildren }): JSX.Element {
  const [note, setNote] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(script);
      setNote(words.copied);
    } catch {
      setNote(words.notCopied);
    }
  };
  return (
    <div class="command-box">
      <pre>
        {script.split(/(?<=\n)/).map((line, index) => (
          <span key={index}>{wrappable(line)}</span>
        ))}
      </pre>
      <div class="kit-row">
        {children}
        <Button onClick={copy}>{words.copy}</Button>
        <span class="kit-note" aria-live="polite">
          {note}
        </span>
      </div>
    </div>
  );
}
