// follows English 7a661df8b493

import { korean as causes } from '#engine/explain/causes/korean.ts';
import { korean } from '#engine/explain/korean.ts';
import type { Words } from './explanation-strings.ts';

export const ko: Words = {
  engine: korean,
  causes,
  chapter: '해당 장 읽기',
  try: '해 보기',
  tryFix: (summary) => `해 보기: ${summary}`,
  says: '쿠버네티스의 메시지',
  earlier: '배치된 과정',
};
