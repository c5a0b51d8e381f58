// The review page's buttons: export, import, reset, and removing what is damaged.
import { translate } from '../../i18n/index.ts';
import { element, keepDrawn } from '../dom.ts';
import { downloadProgress } from '../export.ts';
import { damagedKeys, keys, remove, removeDamaged } from '../store.ts';
import { strings } from './strings.ts';

const words = translate(strings, document.documentElement.lang);
const part = (name: string): HTMLElement => document.querySelector(`.transfer [data-part="${name}"]`) as HTMLElement;
const picker = part('file') as HTMLInputElement;

function say(tone: 'good' | 'warn' | 'bad', text: string): void {
  part('status').dataset.tone = tone;
  part('status').textContent = text;
}

async function importFile(file: File): Promise<void> {
  const importer = await import('../import.ts').catch(() => undefined);
  if (!importer) return say('bad', words.refused(file.name, words.importNotLoaded));
  const result = await importer.importProgress(file);
  if (typeof result === 'string')
    return say('bad', words.refused(file.name, words.refusals[result](importer.MAX_MEGABYTES)));
  const sentences = (['merged', 'unchanged', 'damaged', 'newer', 'blocked'] as const)
    .filter((end) => end === 'merged' || result[end] > 0)
    .map((end) => words.imported[end](result[end]));
  if (!result.isStored) sentences.push(words.notStored);
  const isWhole = result.isStored && result.damaged + result.newer + result.blocked === 0;
  say(isWhole ? 'good' : 'warn', sentences.join(' '));
}

part('export').onclick = downloadProgress;
part('import').onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  // Or choosing the same file again would be no change.
  picker.value = '';
  if (file) void importFile(file);
};
part('reset').onclick = () => part('erase').closest('dialog')?.showModal();
part('erase').onclick = () => {
  remove(keys());
  say('good', words.erased);
};
part('remove').onclick = () => {
  const damaged = damagedKeys();
  removeDamaged();
  say('good', words.removed(damaged.length));
  part('export').focus();
};

keepDrawn(() => {
  const damaged = damagedKeys();
  part('damage').hidden = damaged.length === 0;
  part('damage-count').textContent = words.damaged(damaged.length);
  part('damage-keys').replaceChildren(...damaged.map((key) => element('li', {}, key)));
});
