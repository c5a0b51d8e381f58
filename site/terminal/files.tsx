// Files on their way between the reader's computer and the terminal.
import { transfer } from 'comlink';
import type { HTMLAttributes, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { MAX_FILE_BYTES } from '#engine/api/manifest/limits.ts';
import { download } from '../components/download.ts';
import { translate } from '../i18n/index.ts';
import { Button } from '../widgets/kit/controls.tsx';
import { Icon } from '../widgets/kit/Icon.tsx';
import type { Console } from './console.ts';
import { strings } from './console-strings.ts';

const words = translate(strings, document.documentElement.lang).files;

async function addFile(screen: Console, file: File): Promise<string | undefined> {
  if (file.size > MAX_FILE_BYTES) return words.tooLarge(file.name, MAX_FILE_BYTES / 1e6);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return words.unreadable(file.name);
  const name = await screen.backend.call((shell) =>
    shell.addFile(file.name, transfer(new Uint8Array(buffer), [buffer])),
  );
  return name && words.added(name);
}

async function addFiles(screen: Console, files: FileList | null | undefined): Promise<void> {
  for (const file of [...(files ?? [])]) {
    const result = await addFile(screen, file);
    if (result) await screen.note(result);
  }
}

/** The attributes that make an element take dropped files. */
export function dropTarget(screen: Console): HTMLAttributes<HTMLElement> {
  return {
    onDragOver: (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.currentTarget.toggleAttribute('data-dropping', true);
    },
    onDragLeave: (event) => event.currentTarget.removeAttribute('data-dropping'),
    onDrop: (event) => {
      event.preventDefault();
      event.currentTarget.removeAttribute('data-dropping');
      addFiles(screen, event.dataTransfer?.files);
    },
  };
}

/** The files in the prompt's folder, each to download, and a way to add one without dragging. */
export function FileMenu({ screen }: { screen: Console }): JSX.Element {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [names, setNames] = useState<readonly string[]>();
  const refresh = async (): Promise<void> => setNames(await screen.backend.call((shell) => shell.listFiles()));
  const save = async (name: string): Promise<void> => {
    const bytes = await screen.backend.call((shell) => shell.readFile(name));
    if (bytes) download(name, new Uint8Array(bytes));
  };
  return (
    <>
      <button
        type="button"
        class="kit-button"
        data-variant="quiet"
        aria-label={words.name}
        title={words.name}
        popovertarget={id}
        onClick={refresh}
      >
        <Icon name="file" />
      </button>
      <div id={id} class="terminal-files" popover="auto">
        {names?.length === 0 && <p class="kit-note">{words.none}</p>}
        <ul>
          {names?.map((name) => (
            <li key={name}>
              <Button variant="quiet" icon="download" label={words.download(name)} onClick={() => save(name)}>
                {name}
              </Button>
            </li>
          ))}
        </ul>
        <Button icon="plus" onClick={() => picker.current?.click()}>
          {words.add}
        </Button>
        <p class="kit-note">{words.hint}</p>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={async ({ currentTarget }) => {
            await addFiles(screen, currentTarget.files);
            currentTarget.value = '';
            await refresh();
          }}
        />
      </div>
    </>
  );
}
