// follows English a846c411537f

import { korean as causes } from '#engine/explain/causes/korean.ts';
import { korean } from '#engine/explain/korean.ts';
import type { Words } from './explanation-strings.ts';

export const ko: Words = {
  engine: korean,
  causes,
  chapter: '해당 장 읽기',
  try: '해 보기',
  tryFix: (summary) => `해 보기: ${summary}`,
  columns: { node: '노드', verdict: '판정', detail: '상세' },
  score: (total) => `${total}점`,
};
