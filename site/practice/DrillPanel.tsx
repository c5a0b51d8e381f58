import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { KINDS, LEVELS, TOPICS } from '#engine/drills/id.ts';
import { Segmented } from '../widgets/kit/controls.tsx';
import { DRILL_LINK, DrillCard } from './DrillCard.tsx';
import { savedHistory } from './history.ts';
import { useProgress } from './hooks.ts';
import { weakTopics } from './lean.ts';
import { nextDrill, type Wish } from './next.ts';
import { chapterOf, words } from './words.ts';

const MAX_NAMED = 3;
/** Titles have commas and “and” of their own. */
const SEPARATOR = ' · ';

const linkedDrill = (): string | undefined =>
  location.hash.startsWith(DRILL_LINK) ? location.hash.slice(DRILL_LINK.length) : undefined;

function Choice({ wish, onChange }: { wish: Wish; onChange(wish: Wish): void }): JSX.Element {
  useProgress();
  const id = useId();
  const weak = weakTopics(TOPICS, savedHistory()).map((topic) => chapterOf(topic).title);
  return (
    <div class="practice-choice">
      <div class="kit-field">
        <label class="kit-caption" for={id}>
          {words.topic}
        </label>
        <select
          id={id}
          value={wish.topic ?? ''}
          onChange={({ currentTarget }) => onChange({ ...wish, topic: TOPICS[currentTarget.selectedIndex - 1] })}
        >
          <option value="">{words.forMe}</option>
          {TOPICS.map((topic) => (
            <option key={topic} value={topic}>
              {chapterOf(topic).title}
            </option>
          ))}
        </select>
      </div>
      <Segmented
        label={words.level}
        value={wish.level}
        options={[{ value: undefined, label: words.forMe }, ...LEVELS.map((value) => ({ value, label: value }))]}
        onChange={(level) => onChange({ ...wish, level })}
      />
      <Segmented
        label={words.kind}
        value={wish.kind}
        options={[
          { value: undefined, label: words.any },
          ...KINDS.map((value) => ({ value, label: words.kinds[value] })),
        ]}
        onChange={(kind) => onChange({ ...wish, kind })}
      />
      <p class="practice-note">
        {weak.length > 0 ? words.leaning(weak.slice(0, MAX_NAMED).join(SEPARATOR)) : words.notLeaning}
      </p>
    </div>
  );
}

/** The practice page's drills. The address always names the one that is shown. */
export function DrillPanel(): JSX.Element {
  const [wish, setWish] = useState<Wish>({});
  const [id, setId] = useState(linkedDrill);
  useEffect(() => {
    const follow = (): void => setId((before) => linkedDrill() ?? before);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const deal = (wanted: Wish): void => {
    const dealt = nextDrill(wanted);
    history.replaceState(null, '', DRILL_LINK + dealt);
    setId(dealt);
  };
  const change = (wanted: Wish): void => {
    setWish(wanted);
    if (id !== undefined) deal(wanted);
  };
  return (
    <>
      <Choice wish={wish} onChange={change} />
      <DrillCard id={id} onNext={() => deal(wish)} />
    </>
  );
}
