import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const records = (count: number): string => (count === 1 ? '1 record' : `${count} records`);

const en = {
  nothingMissed: 'Nothing to review.',
  nothingMissedHint: 'The quizzes that you miss will wait for you here.',
  needsScript: 'Progress needs JavaScript, which is off.',
  loading: 'Loading the quiz…',
  notLoaded: 'This quiz did not load. Check your connection, and reload the page.',
  cleared: 'Off the list',
  export: 'Export progress',
  import: 'Import a file',
  reset: 'Reset progress',
  confirm: {
    title: 'Erase all your progress?',
    text: 'Every answer, finished lab and piece of lab work in this browser will be erased. This cannot be undone, so export first if you may want it back.',
    cancel: 'Cancel',
    erase: 'Erase everything',
  },
  erased: 'Your progress is erased.',
  damaged: (count: number) => `${records(count)} in this browser cannot be read. An export keeps the damaged text.`,
  removeDamaged: 'Remove what is damaged',
  removed: (count: number) => `Removed ${records(count)}.`,
  imported: {
    merged: (count: number) => `Imported ${records(count)}.`,
    unchanged: (count: number) => `Already up to date: ${records(count)}.`,
    damaged: (count: number) => `Skipped, as damaged in the file: ${records(count)}.`,
    newer: (count: number) => `Skipped, as from a newer version of the course: ${records(count)}.`,
    blocked: (count: number) =>
      `Skipped, because the copy here is damaged or from a newer version, and is never overwritten: ${records(count)}.`,
  },
  notStored: 'Your browser could not save all of it, so keep the file.',
  refused: (name: string, reason: string) => `${name} was not imported: ${reason} Nothing was changed.`,
  refusals: {
    'too-large': (megabytes: number) => `it is over the limit of ${megabytes} MB.`,
    unreadable: () => 'it is a folder, or cannot be read.',
    empty: () => 'it is empty.',
    'not-json': () => 'it is not JSON, or it is cut short. Choose a file that “Export progress” saved.',
    'not-progress': () => 'it is JSON, but not this course’s progress. Choose a file that “Export progress” saved.',
    newer: () => 'it is from a newer version of the course. Reload this page, or import it where it was exported.',
  },
  importNotLoaded: 'the importer did not load. Check your connection, and reload the page.',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
