// follows English 9f03735d6cc7
import type { Words } from './strings.ts';

export const ja: Words = {
  run: '実行',
  runCommand: (command) => `ターミナルで実行：${command}`,
  later: (seconds) => `${seconds}秒後`,
  output: '出力',
  quiz: {
    kinds: {
      choose: '1つ選ぶ',
      nodes: 'ノードを選ぶ',
      time: '時間を予想する',
      command: 'コマンドを選ぶ',
      fix: 'YAMLを直す',
    },
    thenRun: '続けて実行するコマンド',
    check: '答え合わせ',
    apply: '適用して答え合わせ',
    startOver: 'やり直す',
    seconds: '秒',
    yourAnswer: 'あなたの解答',
    right: '正解です。',
    wrong: '不正解です。',
    unanswered: '先に解答してください。',
    unmatched: 'そうはなりません。クラスターの動きを見て、もう一度試してください。',
    whatHappened: 'クラスターの動き',
    open: 'ターミナルで開く',
    title: 'クイズ',
    answer: '答えを見る',
    confirmedByKubernetes: (version) => `本物のKubernetes ${version}で確認済み`,
    confirmedByEngine: 'シミュレーターでのみ確認済み',
    proved: (branches) =>
      branches === 1
        ? 'シミュレーターで実行して確認しました。'
        : `同点時に起こりうる${branches}通りの分岐すべてを、シミュレーターで確認しました。`,
    places: { Pending: 'ノードなし：Pendingのまま', Gone: 'ノードなし：消えている' },
    possible: (places) => `Podの行き先の候補（同点時の分岐をすべて含む）：${places}。`,
    placed: (places) => `Podの行き先：${places}。`,
    took: (seconds) => `このクラスターでは${seconds}秒かかりました。`,
    none: 'なし',
    checking: 'マニフェストを適用中…',
    notLoaded: 'クラスターを読み込めませんでした。接続を確認して、もう一度試してください。',
    wanted: (places) => `目標：${places}。`,
    shortcuts: {
      'node-name':
        'nodeNameを設定すると、スケジューラーを迂回してしまいます。スケジューラーが配置できるPodにしてください。',
      'other-objects': 'オブジェクトとその名前はそのままにして、中身だけを変えてください。',
    },
  },
  lab: {
    kinds: { guided: 'ガイド付きラボ', exam: '試験形式の課題', incident: 'インシデント' },
    start: 'ラボを始める',
    resume: 'ラボを続ける',
    finished: '解決済み',
    confirmed: (version) => `解答は本物のKubernetes ${version}で確認済み`,
    notLoaded: 'ラボを読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
  },
  decision: {
    title: (pod) => `${pod}に対するスケジューラーの判定`,
    rejected: '除外',
    fits: '配置可',
    chosen: '選択',
    tied: '同点1位',
    score: (total) => `スコア ${total}`,
    passedOver: '見送り',
    usageSum: (cpu, memory, total) => `CPU ${cpu} + メモリ ${memory} = ${total}`,
    only: '配置できる唯一のノードなので、スコアリングは行われません。',
    same: 'どのプラグインも、配置できるノードに同じスコアを付けています。',
  },
};
