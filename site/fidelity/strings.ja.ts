// follows English 72acda252452
import type { Words } from './strings.ts';

export const ja: Words = {
  headline: {
    placements: '生成した配置ケースが一致',
    profiles: '生成したスケジューラープロファイルでの配置が一致',
    transcripts: 'ターミナルのスクリプトが一致',
    quizzes: 'クイズを本物のコントロールプレーンで確認',
    labs: 'ラボの解答を同じ環境で確認',
    drills: '抽出したドリルを同じ環境で確認',
  },
  feature: { placements: '機能', profiles: '設定', transcripts: '機能', quizzes: '章', labs: '章', drills: '章' },
  count: {
    placements: '一致',
    profiles: '一致',
    transcripts: '一致',
    quizzes: '確認済み',
    labs: '確認済み',
    drills: '確認済み',
  },
  rate: '割合',
  of: (part, whole) => `${part} / ${whole}`,
};
