// follows English 6433c03357d4
import { japanese } from '#engine/drills/japanese.ts';
import type { Words } from './drill-strings.ts';

export const ja: Words = {
  engine: japanese,
};
