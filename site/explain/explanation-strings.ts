import { english as causes } from '#engine/explain/causes/english.ts';
import { english } from '#engine/explain/english.ts';
import { ja } from './explanation-strings.ja.ts';
import { ko } from './explanation-strings.ko.ts';

const en = {
  engine: english,
  causes,
  chapter: 'Read the chapter',
  try: 'Try',
  tryFix: (summary: string) => `Try: ${summary}`,
  says: 'What Kubernetes says',
  earlier: 'How it was placed',
  notSimulated: (field: string) => `${field} is not simulated. On a real cluster it could also keep this pod Pending.`,
};

export type Words = typeof en;
export const strings = { en, ko, ja };
