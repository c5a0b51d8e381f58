import type { Command } from '../kit/index.ts';

export const DEPLOYMENT = 'web';
export const MISSING_IMAGE = 'nginx:missing';
export const UNDO = `kubectl rollout undo deployment/${DEPLOYMENT}`;

const SSD = { nodeSelector: { disk: 'ssd' } };

const rolling = (maxSurge: number | string, maxUnavailable: number | string) => ({
  type: 'RollingUpdate',
  rollingUpdate: { maxSurge, maxUnavailable },
});

/** By the text on their buttons. */
export const STRATEGIES = {
  '1 / 0': rolling(1, 0),
  '0 / 1': rolling(0, 1),
  '25% / 25%': rolling('25%', '25%'),
  Recreate: { type: 'Recreate', rollingUpdate: null },
};

function patch(kind: string, name: string, spec: object): Command {
  return ['kubectl', 'patch', kind, name, '-p', JSON.stringify({ spec })];
}

export const selectOnPod = (name: string): Command => patch('pod', name, SSD);
export const selectOnTemplate = patch('deployment', DEPLOYMENT, { template: { spec: SSD } });
export const setStrategy = (strategy: object): Command => patch('deployment', DEPLOYMENT, { strategy });
export const setImage = (image: string): Command => `kubectl set image deployment/${DEPLOYMENT} app=${image}`;

/** A tag above all of these. */
export function nextImage(images: readonly string[]): string {
  const minors = images.map((image) => Number(/^nginx:1\.(\d+)$/.exec(image)?.[1] ?? 0));
  return `nginx:1.${Math.max(25, ...minors) + 1}`;
}
