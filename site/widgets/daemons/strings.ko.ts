// follows English 524499e6a27a
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '노드마다 에이전트 하나',
  addNode: '노드 추가',
  deletePods: '에이전트 삭제',
  tolerate: '컨트롤 플레인 테인트 허용',
  cordon: 'cordon',
  cordonNode: (node) => `${node} cordon`,
  taint: (node) => `${node}의 테인트`,
  noTaint: '없음',
  wanted: '대상: 에이전트 하나가 생김',
  wantedThoughCordoned: '대상: 에이전트는 cordon을 허용함',
  kept: 'NoSchedule: 에이전트는 남지만, 삭제되면 다시 생기지 않음',
  barred: '대상 아님: 에이전트가 생기지 않음',
  count: (agents, eligible, nodes) =>
    `노드 ${nodes}개 중 대상은 ${eligible}개, 에이전트는 ${agents}개입니다. web 디플로이먼트는 노드가 몇 개든 레플리카 하나를 유지합니다.`,
  leftOver: (node) => `${node} 노드의 에이전트는 테인트보다 먼저 있었습니다. 에이전트를 삭제하고 다시 생기는지 보세요.`,
  gone: '데몬셋이 삭제되었습니다. 초기화하면 돌아옵니다.',
};
