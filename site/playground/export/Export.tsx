import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Gap, KindExport } from '#engine/export/index.ts';
import { download } from '../../components/download.ts';
import { translate } from '../../i18n/index.ts';
import { Button } from '../../widgets/kit/controls.tsx';
import { formatCommand } from '../../worker/command.ts';
import { CommandBox } from '../../workspace/CommandBox.tsx';
import type { PanelProps } from '../panels.ts';
import { useOnAction } from '../share/use-on-action.ts';
import { strings } from './strings.ts';
import '../share/share.css';

const words = translate(strings, document.documentElement.lang);
const MANY_NODES = 10;

function differences({ names, gaps }: KindExport): string[] {
  const found = (Object.keys(gaps) as Gap[]).filter((gap) => gaps[gap].length > 0);
  return [
    ...(names.length > MANY_NODES ? [words.manyNodes(names.length)] : []),
    ...(names.length > 0 ? [words.names(names)] : []),
    ...words.always,
    ...found.map((gap) => words.gaps[gap](gaps[gap])),
  ];
}

function Result({ result }: { result: KindExport }): JSX.Element {
  const script = result.commands.map(formatCommand).join('\n');
  return (
    <>
      {Object.entries(result.files).map(([name, text]) => (
        <Button key={name} icon="download" onClick={() => download(name, text)}>
          {words.download(name)}
        </Button>
      ))}
      <p class="kit-caption">{words.steps}</p>
      <CommandBox script={script} />
      <p>{words.caution}</p>
      <p class="kit-caption">{words.differs}</p>
      <ul>
        {differences(result).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

export function Export({ bench, setup }: PanelProps): JSX.Element {
  const [result, setResult] = useState<KindExport>();
  useOnAction(bench, () => setResult(undefined));
  const create = async (): Promise<void> => {
    const isImported = 'objects' in setup().start;
    setResult(await bench.store.call((session) => session.exportToKind(isImported)));
  };
  return (
    <div class="share">
      <p>{words.intro}</p>
      <Button onClick={create}>{words.create}</Button>
      {result && <Result result={result} />}
    </div>
  );
}
