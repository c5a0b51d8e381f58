// follows English cbfe4f6096c6
import type { Fault } from '#engine/scheduler/decision.ts';
import type { Words } from './strings.ts';
import type { Miss } from './trials.ts';

const fault = ({ line, message }: Fault): string => (line ? `${line}행: ${message}` : message);

function given({ figures }: Miss): string {
  const each = figures.map((figure, at) => `node0${at + 1}("${figure.replace('/', '" + "')}")`);
  return each.length === 0 ? '워커가 없을 때' : `워커가 ${each.join(', ')}${each.length === 1 ? '뿐' : ''}일 때`;
}

export const ko: Words = {
  title: '나만의 스케줄러',
  code: '코드',
  tabs: { mine: '내 코드', 'first-worker-wins': '버그 1', 'wants-two-workers': '버그 2', 'least-usage': '정답' },
  older: (number) => `이전 ${number}`,
  original: '원본',
  deploy: '배포',
  editor: '스케줄러 코드',
  loadFailed: '편집기를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
  checklist: '검사',
  checks: {
    lowest: '최소 합',
    one: '워커 1개',
    none: '워커 없음',
    broken: '깨진 값은 100',
    notExcluded: '깨져도 선택 가능',
  },
  states: { untried: '검사 전', passed: '통과', failed: '실패' },
  notDeployed: '아직 배포하지 않은 코드입니다. 배포하면 검사가 실행됩니다. 입력한 내용은 이 브라우저에 저장됩니다.',
  readOnly: '원본은 편집할 수 없습니다. 원본을 끄면 내 버전으로 돌아갑니다.',
  passed: '다섯 가지 검사를 모두 통과했습니다. 이 코드는 각 테스트 클러스터에서 규칙대로 동작합니다.',
  missed: (miss) =>
    miss.fault
      ? `${given(miss)} 코드가 실패했습니다. ${fault(miss.fault)}`
      : `${given(miss)} 코드는 ${miss.picked.length > 0 ? `${miss.picked.join(' 또는 ')} 노드를 골랐습니다` : '아무것도 고르지 않았습니다'}. 규칙의 선택: ${miss.wanted ?? '없음'}.`,
  fault,
  refused: (cause) => `배포되지 않았습니다. ${fault(cause)}`,
  pods: '파드',
  addOne: '파드 추가',
  addBurst: '6개 추가',
  wait: '30초 대기',
  workers: '워커',
  count: (count) => (count === 0 ? '없음' : `${count}개`),
  breakReport: '깨진 보고',
  cpu: 'CPU',
  memory: '메모리',
  reported: (age) => (age === null ? '보고 없음' : `${age}초 전 보고`),
  now: '현재',
  absent: '없음',
  log: (pod) => (pod ? `${pod}의 console.log` : 'console.log'),
  start: '코드를 배포한 다음 파드를 추가하세요.',
  addAPod: 'my-scheduler가 실행 중입니다. 배치할 파드를 추가하세요.',
  unseen: (pod) => `${pod} 파드는 Pending입니다. 지정한 my-scheduler가 실행 중이 아닙니다. 코드를 배포하세요.`,
  pending: (pod, message) => `${pod} 파드는 Pending으로 남습니다: ${message}`,
  placed: (pod, node) => `my-scheduler가 ${pod} 파드를 ${node}에 바인딩했습니다.`,
  lag: (age, pods) =>
    `그 워커의 보고는 ${age}초 전의 것이라, 그 뒤에 바인딩된 파드 ${pods}개가 반영되어 있지 않습니다.`,
};
