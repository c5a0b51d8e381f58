import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  tooSlow: 'a step of the replay took too long and was stopped',
  cluster: 'Cluster',
  change: 'Change',
  changeNode: (node: string) => `Change ${node}`,
  cordoned: 'Cordoned',
  remove: (what: string) => `Remove ${what}`,
  newMark: 'Label or taint',
  add: 'Add',
  why: 'Why?',
  describe: 'Describe',
  edit: 'Edit',
  delete: 'Delete',
  copy: 'Copy',
  copied: 'Copied.',
  notCopied: 'The browser would not copy it. Select it and copy it yourself.',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
