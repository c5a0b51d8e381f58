// follows English e1f54710fc68
import type { Words } from './strings.ts';

const show = (value: string): string => value || '""';
const anyOf = (values: readonly string[] = []): string => values.map(show).join(' 또는 ');
const noneOf = (values: readonly string[] = []): string =>
  `${values.map(show).join(', ')} ${values.length > 1 ? '모두 아님' : '아님'}`;

export const ko: Words = {
  title: '셀렉터 입력해 보기',
  lookAt: '대상',
  resources: { pods: '파드', nodes: '노드' },
  selector: '셀렉터(-l 뒤)',
  run: '실행',
  suggestions: '또는 아래에서 골라 보세요',
  label: (pod, label) => `${pod}에 ${label} 붙이기`,
  reads: '의미',
  and: 'AND',
  anything: '레이블이 무엇이든, 없어도 됨',
  meaning: ({ key, operator, values }) =>
    ({
      In: `${key} 값이 ${anyOf(values)}`,
      NotIn: `${key} 레이블이 없거나 값이 ${noneOf(values)}`,
      Exists: `${key} 레이블이 있음`,
      DoesNotExist: `${key} 레이블이 없음`,
      Gt: `${key} 값이 ${anyOf(values)}보다 큰 정수`,
      Lt: `${key} 값이 ${anyOf(values)}보다 작은 정수`,
    })[operator],
  reason: ({ key, operator, values }, value, holds) => {
    if (value === undefined) return `${key} 레이블 없음`;
    const fact = `${key} 값이 ${show(value)}`;
    return {
      In: holds ? fact : `${fact} (${noneOf(values)})`,
      NotIn: holds ? `${fact} (${noneOf(values)})` : fact,
      Exists: `${key} 키가 있음`,
      DoesNotExist: `${key} 키가 있음`,
      Gt: `${fact} (${anyOf(values)}보다 ${holds ? '큼' : '크지 않음'})`,
      Lt: `${fact} (${anyOf(values)}보다 ${holds ? '작음' : '작지 않음'})`,
    }[operator];
  },
  match: '일치',
  noMatch: '불일치',
  holds: '통과:',
  fails: '탈락:',
  builtIn: (count) => `+기본 레이블 ${count}개`,
  more: (count) => `외 ${count}개`,
  count: (matches, all, resource) => `셀렉터가 ${resource} ${all}개 중 ${matches}개를 선택합니다.`,
  missingKey: (name, key) => `${key} 레이블이 없는 ${name}도 포함됩니다. 키가 없으면 !=와 notin을 통과합니다.`,
  comma: '쉼표는 AND입니다. 조건을 하나라도 만족하지 못한 오브젝트는 빠집니다.',
  empty: '빈 셀렉터에는 탈락시킬 조건이 없습니다.',
  refused: 'kubectl이 오류를 반환해 아무것도 선택되지 않았습니다.',
};
