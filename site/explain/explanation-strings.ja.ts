// follows English 7a661df8b493
import { japanese as causes } from '#engine/explain/causes/japanese.ts';
import { japanese } from '#engine/explain/japanese.ts';
import type { Words } from './explanation-strings.ts';

export const ja: Words = {
  engine: japanese,
  causes,
  chapter: '章を読む',
  try: '試す',
  tryFix: (summary) => `試す：${summary}`,
  says: 'Kubernetesのメッセージ',
  earlier: '配置された経緯',
};
