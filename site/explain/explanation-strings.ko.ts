// follows English a81a242c0cc2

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
  notSimulated: (field) =>
    `${field} 필드는 시뮬레이션하지 않습니다. 실제 클러스터에서는 이 필드 때문에 파드가 Pending에 머물 수도 있습니다.`,
};
