// follows English 6433c03357d4

import { korean } from '#engine/drills/korean.ts';
import type { Words } from './drill-strings.ts';

export const ko: Words = { engine: korean };
