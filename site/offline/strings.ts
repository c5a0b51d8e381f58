import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  name: 'Offline copy',
  save: 'Save for offline',
  remove: 'Remove offline copy',
  states: {
    unsaved: 'Keep the whole course in this browser, with its terminal, labs and search.',
    saving: 'Saving the course. You can go on reading.',
    saved: 'The course is saved, and works with no network. It updates itself when you are online.',
    failed: 'The course was not saved in full. Check your connection and free space, and save again to go on.',
    unsupported: 'This browser cannot save the course here. It needs HTTPS, and permission to store site data.',
  },
};

export type Words = typeof en;
export const strings = { en, ko, ja };
