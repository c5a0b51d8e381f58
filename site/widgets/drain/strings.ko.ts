// follows English c6a2ae881f90
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '드레인과 중단 예산',
  cordon: 'Cordon',
  cordonNode: (node) => `${node} cordon`,
  drain: (node) => `${node} 드레인`,
  wait: (seconds) => `${seconds}초 대기`,
  add: (node) => `${node} 추가`,
  cut: (node) => `${node} 연결 끊기`,
  mend: (node) => `${node} 다시 연결`,
  notReady: 'Ready 아님',
  budget: {
    caption: '중단 예산',
    missing: '예산이 삭제되었습니다.',
    healthy: '정상',
    desired: '필요',
    allowed: '허용되는 중단',
    slot: { kept: '필요함', spare: '축출 가능', unhealthy: 'Ready 아님' },
  },
  evictions: {
    caption: (node) => `${node}에서 축출`,
    unasked: '요청 전',
    waiting: '남아 있음',
    allowed: '허용',
    refused: '거부: 429',
    gone: '사라짐',
  },
  status: {
    answered: (allowed, refused) => `축출: ${allowed}건 허용, ${refused}건 거부.`,
    noNode: (node) => `${node} 노드가 삭제되었습니다. 되살리려면 초기화하세요.`,
    noBudget: '예산이 없으면 드레인은 모든 파드를 한꺼번에 축출합니다.',
    failed: (node, healthy) =>
      `${node} 노드의 장애는 예산과 상관없이 일어났고, web의 정상 파드는 ${healthy}개입니다. 예산은 축출을 거부할 수 있을 뿐입니다.`,
    spare: (allowed) => `예산에 정상 파드 ${allowed}개의 여유가 있어 드레인을 진행할 수 있습니다.`,
    cordoned: (node, allowed) =>
      `${node} 노드는 새 파드를 받지 않고, 있던 파드는 그대로 남습니다. 예산은 축출 ${allowed}건을 허용합니다.`,
    starting: '예산에 여유가 없습니다. 대체 파드가 시작 중이며, Ready가 되면 정상 파드로 셉니다.',
    pending: '열려 있는 노드에 자리가 없어 대체 파드가 Pending입니다. 기다려도 예산은 풀리지 않습니다.',
    tight: '예산이 web의 파드를 전부 요구하므로 어떤 드레인도 끝날 수 없습니다. minAvailable을 낮추세요.',
    drained: (node) => `${node}에 남은 web 파드가 없습니다. 이제 재부팅해도 됩니다.`,
    drainedShort: (node, healthy) =>
      `${node}에 남은 web 파드는 없지만, web의 정상 파드는 ${healthy}개뿐입니다. Pending 파드가 갈 노드가 필요합니다.`,
    reopened: (node) => `${node} 노드가 다시 열렸지만 돌아오는 파드는 없습니다. 실행 중인 파드는 재분배되지 않습니다.`,
  },
};
