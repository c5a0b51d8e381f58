// follows English cf0ebd50a366
import type { Words } from './strings.ts';

export const ja: Words = {
  notLoaded:
    'ページの一部を読み込めませんでした。接続が切れたか、コースが更新された可能性があります。再試行すると、ページを再読み込みしてクラスターを復元します。',
  unreachable: 'サイトに接続できないため、ページはそのままにしています。接続を確認して、再試行してください。',
  retry: '再試行',
  dismiss: '閉じる',
};
