import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  missing: 'Not simulated',
  everyCommand: 'every command',
  globalSummary: 'The flags that go before or after any command.',
  kind: 'Kind',
  shortName: 'Short name',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
