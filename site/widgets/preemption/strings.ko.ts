// follows English f014425c98f4
import type { Words } from './strings.ts';

const list = (names: readonly string[]): string => names.join(', ');
const cpus = (amount: number): string => `${Number(amount.toFixed(3))} CPU`;

export const ko: Words = {
  title: '선점 대상 고르기',
  round: '라운드',
  roundResult: (isRight) => (isRight ? '정답' : '오답'),
  create: (pod) => `${pod} 생성`,
  next: '다음 라운드',
  first: '1라운드로',
  newcomer: '새 파드',
  pending: 'Pending',
  runsOn: (node) => `${node}에 배치됨`,
  priority: (value) => `우선순위 ${value}`,
  cpus,
  legend: '너비는 CPU 요청, 높이는 우선순위입니다. 점선은 새 파드의 우선순위입니다.',
  free: (amount, total) => `${cpus(total)} 중 ${Number(amount.toFixed(3))} 남음`,
  freed: (amount) => `선택한 파드로 ${cpus(amount)} 확보`,
  budget: '예산 허용 0',
  picked: '내 선택',
  evicted: '축출됨',
  evictedAnyway: '그래도 축출됨',
  block: (pod, priority, cpu, note) => [pod, `우선순위 ${priority}`, cpus(cpu), note].filter(Boolean).join(', '),
  table: {
    caption: '스케줄러가 비교한 것',
    victims: '필요한 선점 대상',
    violations: '1. 예산 위반',
    highestPriority: '2. 최고 우선순위',
    list,
    unknown: '?',
    noRoom: '축출해도 안 됨',
    notAsked: '비교 안 함',
    nothing: '–',
    decides: '(여기서 결정)',
  },
  status: {
    ask: (pod) =>
      `스케줄러가 ${pod} 파드를 위해 축출할 파드를 고른 다음 파드를 생성하세요. 없다고 생각하면 고르지 마세요.`,
    picked: (pods, pod) => `${list(pods)} 파드를 골랐습니다. ${pod} 파드를 생성해 스케줄러의 선택을 확인하세요.`,
    refused: 'API 서버가 새 파드를 거부하게 됩니다. 라운드를 다시 시작하려면 초기화하세요.',
    notTried: (pod) => `스케줄러가 ${pod} 파드의 배치를 시도하지 않았습니다.`,
    right: '맞습니다.',
    wrong: '아닙니다.',
    notLower: (pod) => `아닙니다. 선점 대상은 우선순위가 더 낮아야 하는데 ${pod} 파드는 그렇지 않습니다.`,
    twoNodes: '아닙니다. 선점 대상은 모두 한 노드에서 나옵니다.',
    evicted: (pods) => `스케줄러는 ${list(pods)} 파드를 축출했습니다.`,
    inSpiteOfBudget: '어느 쪽을 골라도 예산을 어기지만, 그렇다고 선점이 멈추지는 않습니다.',
    spared: (pods) => `${list(pods)} 파드는 남겼습니다. 우선순위는 더 낮지만 축출해도 도움이 되지 않습니다.`,
    notByCount: '선점 대상의 수보다 우선순위를 먼저 봅니다.',
    onlyNode: '다른 노드에서는 자리를 만들 수 없었습니다.',
    fitted: (pod, node) => `${pod} 파드가 ${node}에 들어가므로 아무것도 축출되지 않았습니다.`,
    noHelp: (pod) => `무엇을 축출해도 자리가 나지 않아 ${pod} 파드는 기다립니다.`,
    never: (pod) => `${pod} 파드는 preemptionPolicy: Never입니다. 아무것도 축출하지 않고 큐의 맨 앞에서 기다립니다.`,
    lostOn: {
      violations: (node, pods) =>
        `${node}에서 ${list(pods)} 파드를 축출하면 예산을 어기는데, 예산은 우선순위보다 먼저 비교합니다.`,
      highestPriority: (node, pods) => `${node}에서는 우선순위가 더 높은 ${list(pods)} 파드를 축출해야 합니다.`,
      prioritySum: (node) => `${node}에서는 축출할 파드가 더 많거나 우선순위의 합이 더 큽니다.`,
      victimCount: (node) => `${node}에서는 더 많은 파드를 축출해야 합니다.`,
      startTime: (node) => `${node}의 선점 대상은 중요도는 같지만 더 오래 실행되었습니다.`,
      chance: (node) => `${node}도 조건이 같아 무작위로 정해졌습니다.`,
    },
  },
};
