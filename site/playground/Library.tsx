import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lookup } from '#engine/api/objects.ts';
import { subscribe } from '../progress/store.ts';
import { Button } from '../widgets/kit/controls.tsx';
import type { Desk } from './desk.ts';
import { PRESETS, type PresetName } from './presets.ts';
import { forget, type SavedPlayground, savedPlaygrounds } from './saved.ts';
import { lang, words } from './words.ts';

const dates = new Intl.DateTimeFormat(lang, { dateStyle: 'medium', timeStyle: 'short' });

export function Presets({ desk }: { desk: Desk }): JSX.Element {
  return (
    <ul class="playground-list">
      {(Object.keys(PRESETS) as PresetName[]).map((name) => (
        <li key={name}>
          <button type="button" class="playground-choice" onClick={() => desk.openPreset(name)}>
            <b>{words.origins[name]}</b> <span>{words.presets[name]}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function SavedList({ desk }: { desk: Desk }): JSX.Element {
  const [all, setAll] = useState(savedPlaygrounds);
  useEffect(() => subscribe(() => setAll(savedPlaygrounds())), []);
  const row = (saved: SavedPlayground): JSX.Element => {
    const { id, kept, savedAt } = saved;
    const name = lookup<string>(words.origins, kept.origin) ?? words.title;
    const date = dates.format(savedAt);
    const isOpen = id === desk.id;
    return (
      <li key={id}>
        <button
          type="button"
          class="playground-choice"
          aria-current={isOpen}
          onClick={() => isOpen || desk.resume(saved)}
        >
          <b>{name}</b> <span>{words.saved.detail(date, kept.actions.length)}</span>
        </button>
        <Button
          variant="quiet"
          icon="cross"
          label={words.saved.remove(name, date)}
          disabled={isOpen}
          onClick={() => confirm(words.saved.confirm(name, date)) && forget(id)}
        />
      </li>
    );
  };
  return all.length > 0 ? <ul class="playground-list">{all.map(row)}</ul> : <p class="kit-note">{words.saved.none}</p>;
}
