// follows English d0bd5154506b

import { korean } from '#engine/import/korean.ts';
import type { Words } from './strings.ts';

export const ko: Words = {
  engine: korean,
  intro:
    '내 클러스터에서 이 명령을 실행하고, 출력을 여기에 붙여넣거나 끌어다 놓으세요. JSON도 되고, 노드와 파드만 있어도 됩니다.',
  privacy: '아무것도 브라우저 밖으로 나가지 않습니다. 클러스터는 여기서 읽고 이 기기에만 저장합니다.',
  limits: (megabytes, nodes, pods) =>
    `최대 ${megabytes} MB, 노드 ${nodes.toLocaleString('ko')}개, 파드 ${pods.toLocaleString('ko')}개까지 가져올 수 있습니다.`,
  text: 'kubectl 출력',
  submit: '가져오기',
  file: '또는 파일 선택',
  busy: '읽는 중…',
  why: '왜?',
  failed: (reason) => `가져오지 못했습니다: ${reason}`,
  offers: { manifest: '이 클러스터에 적용', fragment: '이 파드에 넣어 적용' },
  showReport: '이 클러스터의 보고서 보기',
};
