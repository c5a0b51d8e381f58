// follows English c4ed7f263c06
import { humanDuration } from '../../api/duration.ts';
import { SECOND } from '../../api/time.ts';
import { ZONE_LABEL } from '../../api/well-known.ts';
import type { WhatIfWords } from './describe.ts';
import type { Arrival, Leaver } from './types.ts';

const NAMED = 5;

const short = (key: string): string => key.replace(/^default\//, '');
const some = (keys: readonly string[]): string =>
  keys.slice(0, NAMED).map(short).join(', ') + (keys.length > NAMED ? ` 외 ${keys.length - NAMED}개` : '');
const pods = (fate: string) => (count: number) => `파드 ${count}개 ${fate}`;

const leaver = ({ pod, from }: Leaver): string => `${short(pod)} (${from || 'Pending'})`;
const arrival = ({ pod, to, tiedNodes }: Arrival): string =>
  `${short(pod)} (${to}${tiedNodes ? `, 노드 ${tiedNodes}개가 동점` : ''})`;

export const korean: WhatIfWords = {
  question: (question) => {
    if ('drain' in question) return `${question.drain} 노드를 드레인하면:`;
    if ('loseZone' in question) return `${question.loseZone} 존의 모든 노드가 응답하지 않으면:`;
    return `${question.scale} 워크로드를 ${question.to}개로 스케일하면:`;
  },
  problems: {
    noNode: ({ name }) => `이름이 "${name}"인 노드가 없습니다.`,
    noZone: ({ name }) => `${ZONE_LABEL}=${name} 레이블이 있는 노드가 없습니다.`,
    noWorkload: ({ name }) =>
      `그 네임스페이스에는 이름이 "${name}"인 디플로이먼트, 스테이트풀셋, 레플리카셋이 없습니다.`,
    notScalable: ({ name }) => `${name}에는 스케일할 레플리카가 없습니다.`,
    badCount: () => '레플리카 수는 0 이상의 정수여야 합니다.',
    apiDown: () => 'API 서버가 실행 중이 아니어서 아무것도 시험할 수 없습니다.',
    failed: ({ message }) => `실행해 보지 못했습니다: ${message}`,
  },
  blocks: {
    daemonSetPods: ({ pods }) => `드레인에 --ignore-daemonsets가 필요하며, ${some(pods)} 파드는 그대로 남습니다.`,
    barePods: ({ pods }) => `${some(pods)} 파드를 관리하는 컨트롤러가 없어 드레인에 --force가 필요합니다.`,
    emptyDir: ({ pods }) =>
      `드레인에 --delete-emptydir-data가 필요하며, ${some(pods)} 파드의 emptyDir 데이터가 사라집니다.`,
    budget: ({ budgets, pods }) =>
      budgets.length > 1
        ? `드레인이 실패합니다. ${some(pods)} 파드는 둘 이상의 중단 예산(${some(budgets)})에 속해 있는 동안 축출할 수 없습니다.`
        : `드레인이 끝나지 않습니다. 10분이 지나도 ${some(budgets)} PodDisruptionBudget이 ${some(pods)} 파드의 축출을 막습니다.`,
    terminating: ({ pods }) =>
      `Terminating에서 멈춤: ${some(pods)}. 드레인은 이런 파드를 기다리고, 스테이트풀셋은 대체 파드를 만들지 않습니다.`,
    refused: ({ owner, message }) => `${owner}에서 파드를 만들 수 없습니다: ${message}`,
    controlPlaneDown: ({ programs }) => `컨트롤 플레인 일부가 다운되었거나 연결되지 않습니다: ${programs.join(', ')}.`,
    noNodeReady: () =>
      'Ready인 노드가 하나도 남지 않습니다. 노드 컨트롤러는 이를 자기 쪽 장애로 보고 아무것도 축출하지 않습니다.',
  },
  titles: {
    blocks: (count) => `걸림돌 ${count}개`,
    lost: pods('영구 손실'),
    pending: pods('Pending 유지'),
    preempted: pods('선점됨'),
    stranded: pods('장애 노드에 남음'),
    removed: pods('대체 없이 삭제'),
    moves: pods('이동'),
    added: pods('추가'),
  },
  summary: (titles) => (titles.length > 0 ? `${titles.join(', ')}.` : '영향을 받는 파드가 없습니다.'),
  move: (move) => `${leaver(move.old)} → ${arrival(move.new)}`,
  arrival,
  leaver,
  pending: (pods, message) => `${some(pods)}: ${message ?? '배치를 시도한 스케줄러가 없습니다.'}`,
  duration: (seconds) => `${humanDuration(seconds * SECOND)} 뒤에 마지막 파드가 사라지거나 노드를 배정받습니다.`,
  ties: '쿠버네티스는 동점이면 무작위로 고르는데, 여기에도 동점이 있었습니다. 따라서 이것은 가능한 여러 결과 중 하나입니다.',
  unchanged: '복사본에서 실행한 결과입니다. 클러스터는 바뀌지 않았습니다.',
};
