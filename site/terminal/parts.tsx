// The pieces of a terminal, which the dock and the workspace each lay out in their own way.
import xtermStyles from '@xterm/xterm/css/xterm.css?inline';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { siteStrings, translate } from '../i18n/index.ts';
import { Context } from '../widgets/kit/context.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { Clock } from '../widgets/kit/time.tsx';
import type { Console } from './console.ts';
import { strings } from './console-strings.ts';
import { ErrorHelp } from './ErrorHelp.tsx';
import { FileMenu } from './files.tsx';
import { KEY_SEQUENCES, KeyRow } from './KeyRow.tsx';
import styles from './terminal.css?inline';

const words = translate(strings, document.documentElement.lang);
const { frame } = siteStrings(document.documentElement.lang);
const KEYS = ['Tab', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', '-', '/', '=', ':', '|'];

export function TerminalScreen({ screen, hintId }: { screen: Console; hintId: string }): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (pane.current) screen.mount(pane.current, hintId);
  }, [screen, hintId]);
  return (
    <>
      <style>{xtermStyles + styles}</style>
      <div class="terminal-screen" ref={pane} />
    </>
  );
}

/** The clock, the files, Ctrl-C and undo. */
export function TerminalTools({ screen }: { screen: Console }): JSX.Element {
  const cluster = useContext(Context)?.cluster;
  return (
    <>
      {cluster && <Clock />}
      <FileMenu screen={screen} />
      <Button variant="quiet" label={words.interrupt} onClick={() => screen.interrupt()}>
        ^C
      </Button>
      <Button variant="quiet" icon="undo" label={frame.undo} disabled={!cluster?.canUndo} onClick={cluster?.undo} />
    </>
  );
}

/** What the latest error means, and the keys that a phone lacks. */
export function TerminalFooter({ screen }: { screen: Console }): JSX.Element {
  return (
    <>
      <ErrorHelp last={useContext(Context)?.cluster.last.at(-1)} />
      <KeyRow keys={KEYS} onPress={(key) => screen.input(KEY_SEQUENCES[key] ?? key)} />
    </>
  );
}
