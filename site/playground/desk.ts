import { Bench } from '../workspace/bench.ts';
import { PRESETS, type PresetName } from './presets.ts';
import { Keeper, type Kept, type SavedPlayground, savedPlaygrounds } from './saved.ts';
import type { Setup } from './setup.ts';

/** What a tab has open, in `history.state`, so that each tab's reload brings back its own. */
interface Place {
  readonly id?: string;
  /** A preset is not saved until the reader changes it. */
  readonly preset?: PresetName;
}

export type Notice = 'notRestored' | 'restarted';

/** Real milliseconds between saves while only the clock moves. */
const SAVE_INTERVAL = 5000;

/** The open playground: it restores it, saves it as it goes, and swaps it for another. */
export class Desk {
  bench!: Bench;
  notice?: Notice;
  isRestoring = true;
  onChange: () => void = () => {};
  #first!: Kept;
  #keeper!: Keeper;
  #draft?: string;
  #isWorthSaving = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** Opens a link's setup, or else what this tab had open, the latest saved playground or the first preset. */
  constructor(linked?: Setup) {
    const { id, preset }: Place = history.state ?? {};
    const all = savedPlaygrounds();
    const saved = all.find((each) => each.id === id) ?? all[0];
    if (linked) this.open(linked, 'link');
    else if (preset && preset in PRESETS) this.openPreset(preset);
    else if (saved) this.resume(saved);
    else this.openPreset('small');
    addEventListener('pagehide', () => this.#timer && this.#save());
  }

  /** The id of its record, once it has one. */
  get id(): string | undefined {
    return this.#isWorthSaving ? this.#keeper.id : undefined;
  }

  get isUnsaved(): boolean {
    return !this.#keeper.isStored;
  }

  get draft(): string | undefined {
    return this.#draft;
  }

  setup(): Setup {
    const { start, actions, elapsed } = this.#first;
    if (this.isRestoring) return { start, actions, elapsed };
    return { start, actions: this.bench.journal, elapsed: this.bench.elapsed };
  }

  setDraft(text: string): void {
    this.#draft = text;
    this.#isWorthSaving = true;
    this.#save();
  }

  open({ start, actions, elapsed }: Setup, origin = 'objects' in start ? 'import' : 'link'): void {
    this.#begin({ start, actions, elapsed, origin });
  }

  openPreset(preset: PresetName): void {
    this.open(PRESETS[preset], preset);
  }

  resume({ id, kept }: SavedPlayground): void {
    this.#begin(kept, id);
  }

  #begin(kept: Kept, id?: string, notice?: Notice): void {
    if (this.#timer) this.#save();
    this.bench?.close();
    const isPreset = id === undefined && kept.actions === PRESETS[kept.origin as PresetName]?.actions;
    const bench = new Bench({ ...kept.start, isLight: true });
    Object.assign(this, { bench, notice, isRestoring: true });
    this.#first = kept;
    this.#draft = kept.draft;
    this.#keeper = new Keeper(kept, id);
    this.#isWorthSaving = !isPreset;
    if (isPreset || id) this.#remember(isPreset ? { preset: kept.origin as PresetName } : { id });
    this.onChange();
    bench.replay(kept.actions, kept.elapsed).then((isWhole) => bench.isClosed || this.#handOver(isWhole));
  }

  #handOver(isWhole: boolean): void {
    const { bench } = this;
    const { start, actions } = this.#first;
    this.isRestoring = false;
    if (!isWhole) {
      // Saving half a replay over the whole would lose the rest.
      this.notice = 'notRestored';
      this.#keeper = new Keeper(this.#first);
      this.#isWorthSaving = false;
    }
    bench.onAction = () => {
      this.#isWorthSaving = true;
      this.#save();
    };
    bench.store.subscribe(() => {
      if (!bench.isClosed) this.#timer ??= setTimeout(() => this.#save(), SAVE_INTERVAL);
    });
    // The page keeps no snapshot of a cluster that may be large, so the journal stands in for one.
    bench.store.onEnded = () => bench.isClosed || this.#begin(this.#kept(), this.id, 'restarted');
    this.#save();
    // An import shows the moment of its dump, and a rewound clock stays where the reader left it.
    const staysPaused = this.notice || 'objects' in start || actions.at(-1)?.do === 'rewind';
    if (!staysPaused) bench.cluster.setSpeed(1);
    this.onChange();
  }

  #kept(): Kept {
    return { ...this.setup(), origin: this.#first.origin, draft: this.#draft };
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isWorthSaving) return;
    this.#keeper.save(this.#kept());
    if (this.#keeper.isStored && history.state?.id !== this.id) this.#remember({ id: this.id });
    this.onChange();
  }

  /** This drops a link from the address too, or a reload would open it again. */
  #remember(place: Place): void {
    history.replaceState(place, '', location.pathname + location.search);
  }
}
