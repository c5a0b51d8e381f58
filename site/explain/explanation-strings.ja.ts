// follows English a846c411537f
import { japanese as causes } from '#engine/explain/causes/japanese.ts';
import { japanese } from '#engine/explain/japanese.ts';
import type { Words } from './explanation-strings.ts';

export const ja: Words = {
  engine: japanese,
  causes,
  chapter: '章を読む',
  try: '試す',
  tryFix: (summary) => `試す：${summary}`,
  columns: { node: 'ノード', verdict: '判定', detail: '詳細' },
  score: (total) => `スコア ${total}`,
};
