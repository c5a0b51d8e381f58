// Apart from the page's own words, so that these load with the first drill.
import { english } from '#engine/drills/english.ts';
import type { DrillWords } from '#engine/drills/types.ts';
import { ja } from './drill-strings.ja.ts';
import { ko } from './drill-strings.ko.ts';

const en: { engine: DrillWords } = { engine: english };

export type Words = typeof en;
export const strings = { en, ko, ja };
