// follows English 07987ef8da34
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '욕심이 과한 파드',
  fault: (pod) => `${pod}의 동작`,
  faults: { memory: '메모리 누수', cpu: 'CPU 3개 사용 시도' },
  limit: '제한',
  priority: '높은 우선순위',
  next: '다음 이벤트',
  restarts: (count) => `재시작 ${count}회`,
  throttled: '스로틀링',
  noTaint: '압박도 테인트도 없음',
  chart: {
    title: { memory: (pod) => `${pod}의 메모리`, cpu: (pod) => `${pod}의 CPU` },
    limit: '제한',
    room: { memory: '노드 메모리 부족', cpu: '여유분 전부' },
  },
  ranking: {
    question: '무엇이 먼저 축출될까요?',
    answer: (time) => `${time}에 kubelet이 매긴 순위`,
    pod: '파드',
    isOver: '요청 초과?',
    priority: '우선순위',
    excess: '초과량',
    yes: '예',
    no: '아니요',
    pick: (pod) => `${pod} 선택`,
  },
  status: {
    failed: (error) => `거부되었습니다. ${error}`,
    missing: (name) => `${name} 오브젝트가 없습니다. 되살리려면 초기화하세요.`,
    idle: (pod, status) => `${pod} 파드는 아직 실행 중이 아닙니다: ${status}.`,
    towardsLimit: (pod, limit) => `${pod} 파드의 메모리가 새면서 제한인 ${limit}에 다가갑니다.`,
    unlimited: (pod) => `${pod} 파드의 메모리가 새는데 이를 막을 제한이 없습니다. 먼저 축출될 파드를 고르세요.`,
    throttled: (pod, limit) =>
      `${pod} 파드는 제한인 ${limit}에서 스로틀링됩니다. 느려질 뿐, 아무리 기다려도 종료되는 것은 없습니다.`,
    crowding: (pod, usage) =>
      `${pod} 파드는 여유분 전부인 ${usage} CPU를 받습니다. CPU는 모자라면 나눠 쓰므로 종료되거나 축출되는 것은 없습니다.`,
    killed: (pod) => `${pod} 파드의 메모리가 바닥나 커널이 컨테이너를 강제 종료했습니다: OOMKilled, 종료 코드 137.`,
    backOff: (pod) =>
      `${pod} 파드는 CrashLoopBackOff 상태입니다. kubelet이 컨테이너 재시작을 미루며, 대기 시간은 매번 두 배씩 최대 5분까지 늘어납니다.`,
    restarted: (pod) =>
      `kubelet이 ${pod}의 컨테이너를 같은 노드의 같은 파드에서 재시작했습니다. 누수가 다시 시작됩니다.`,
    right: '맞았습니다.',
    wrong: (pod) => `${pod} 파드를 골랐습니다.`,
    evicted: (pod) => `노드의 메모리가 부족해져 kubelet이 ${pod} 파드를 축출했습니다.`,
    because: {
      last: '축출할 다른 파드가 남아 있지 않았습니다.',
      onlyOneOver: '요청을 초과한 유일한 파드였습니다.',
      priority: (other) => `${other}처럼 요청을 초과했고, 우선순위는 더 낮습니다.`,
      excess: (other, own, theirs) =>
        `요청을 ${own}만큼 초과했고, 우선순위가 같은 ${other} 파드는 ${theirs}만 초과했습니다.`,
      noneOver: '요청을 초과한 파드가 없어 우선순위가 낮은 순, 그다음은 여유가 적은 순으로 정했습니다.',
    },
    relieved: '5분 동안 메모리가 부족하지 않아 컨디션과 테인트가 사라졌습니다. 축출된 파드는 되살아나지 않습니다.',
  },
};
