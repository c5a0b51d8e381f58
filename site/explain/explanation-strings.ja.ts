// follows English a81a242c0cc2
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
  notSimulated: (field) =>
    `${field}はシミュレートされません。実際のクラスターでは、これが原因でPodがPendingのままになることもあります。`,
};
