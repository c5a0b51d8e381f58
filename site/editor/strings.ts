import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  name: 'Editor',
  save: 'Save and close',
  discard: 'Close without saving',
  written: 'Saved. The file is written when the editor closes.',
  keys: {
    vim: 'i to type, Esc to stop. :wq saves and closes, and :q! closes without saving.',
    nano: 'Ctrl-O saves, Ctrl-X closes, Ctrl-K cuts a line and Ctrl-U pastes it. Esc, then Tab, reaches the buttons.',
  },
  newFile: 'New file',
  noOption: (name: string) => `:set ${name} is not simulated.`,
  yes: 'Yes',
  no: 'No',
  cancel: 'Cancel',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
