// follows English c9e39df72722
import { PENDING } from '../placement.ts';
import type { FailureWords, Problems, Range, SpreadFault } from './problems.ts';

function range({ min, max }: Range): string {
  if (min === max) return `${min}개`;
  if (max === undefined) return `${min}개 이상`;
  return min === undefined ? `${max}개 이하` : `${min}~${max}개`;
}

/** Only 이상 ends in a consonant. */
const mustBe = (amount: string): string => `${amount}${amount.endsWith('이상') ? '이어야' : '여야'}`;

function spread({ by, broken }: SpreadFault): string {
  if ('maxSkew' in broken) return `${by} 값 사이의 파드 수 차이가 ${broken.maxSkew} 이하여야`;
  if ('domains' in broken) return `파드가 있는 ${by} 값이 ${mustBe(range(broken.domains))}`;
  return `${by} 값마다 파드가 ${mustBe(range(broken.each))}`;
}

const tally = ({ counts }: SpreadFault): string =>
  Object.entries(counts)
    .map(([domain, count]) => `${domain}에 ${count}개`)
    .join(', ');
const actual = (json: string | undefined): string =>
  json === undefined ? '설정되어 있지 않습니다' : `지금은 ${json}입니다`;
const place = (node: string): string => (node === PENDING ? 'Pending 상태' : `${node} 노드`);

function podState({ pod, status, message }: NonNullable<Problems['ready']['example']>, isUnready: boolean): string {
  if (message) return `${pod} 파드는 ${status} 상태입니다: ${message}`;
  return `${pod} 파드는 ${status} 상태${isUnready && status === 'Running' ? '이지만 준비되지 않았습니다' : '입니다'}.`;
}

export const korean: FailureWords = {
  problems: {
    missing: ({ object, status }) =>
      status ? `${object}: 살아 있어야 하는데, ${status} 상태입니다.` : `${object}: 있어야 하는데, 없습니다.`,
    present: ({ object }) => `${object}: 없어야 하는데, 아직 있습니다.`,
    field: ({ object, path, expected, found }) =>
      `${object}: ${path} 필드에 ${expected} 값이 있어야 하는데, ${actual(found)}.`,
    bound: ({ object, path, atLeast, atMost, found }) => {
      const bounds = [atLeast && `${atLeast} 이상`, atMost && `${atMost} 이하`].filter(Boolean).join(' ');
      return `${object}: ${path} 값이 ${mustBe(bounds)} 하는데, ${actual(found)}.`;
    },
    unwanted: ({ object, path, found }) => `${object}: ${path} 필드에 ${found} 값이 없어야 하는데, 있습니다.`,
    changed: ({ object, path, expected, found }) =>
      `${object}: ${path} 값이 원래대로(${expected ?? '설정 안 됨'})여야 하는데, ${actual(found)}.`,
    replaced: ({ object, status }) =>
      `${object}: 그대로 두어야 하는데, ${status ? `종료되었습니다(${status})` : '삭제되었습니다'}.`,
    deleted: ({ pod }) => `${pod} 파드는 축출되어야 하는데, 삭제되었습니다. 삭제는 예산을 확인하지 않습니다.`,
    count: ({ pods, expected, found }) => `${pods}: ${mustBe(range(expected))} 하는데, ${found}개입니다.`,
    ready: ({ pods, expected, found, example }) =>
      `${pods}: 준비된 파드가 ${mustBe(range(expected))} 하는데, ${found}개입니다.` +
      (example ? ` ${podState(example, found < (expected.min ?? 0))}` : ''),
    node: ({ pod, expected, found }) =>
      `${pod} 파드는 ${expected.map(place).join(' 또는 ')}에 있어야 하는데, ${place(found)}에 있습니다.`,
    spread: (fault) => `${spread(fault)} 하는데, 지금은 ${tally(fault)}입니다.`,
    bypassed: ({ pod, node }) => `${pod} 파드는 스케줄러가 배치해야 하는데, ${node} 노드에 직접 지정되었습니다.`,
    luck: ({ pod, node, other, spread: fault }) => {
      if (other === PENDING)
        return `${pod} 파드는 지금은 ${node} 노드에 있지만, 다시 만들면 Pending으로 남을 수 있습니다.`;
      const outcome = fault ? ` 그러면 ${tally(fault)}가 됩니다. ${spread(fault)} 합니다.` : '';
      return `운이 좋았을 뿐입니다. ${pod} 파드는 ${node} 노드에 있지만, ${other} 노드로 가는 것을 막는 규칙이 없습니다.${outcome}`;
    },
    file: ({ file, expected, found }) =>
      `${file} 파일에는 ${expected === 1 ? '답' : `답 ${expected}개`}만 있어야 하는데, ` +
      (found === undefined
        ? '홈 폴더에 그런 파일이 없습니다.'
        : found
          ? `내용이 다음과 같습니다: ${found}`
          : '비어 있습니다.'),
    command: ({ command, output }) => `다음 명령이 성공해야 합니다: ${command}\n${output}`,
  },
  future: (problem) => `클러스터 복사본에서 시험했습니다. ${problem}`,
  later: (problem, seconds) =>
    `지금은 조건을 만족하지만, ${Math.round(seconds / 60)}분 동안 그대로 두면 만족하지 않습니다. ${problem}`,
};
