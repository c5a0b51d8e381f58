import type { Topic } from './id.ts';

/** By version, what `generate.test.ts` finds of each topic's sample. Never change a released version's: add the next. */
export const FINGERPRINTS: Readonly<Record<number, Readonly<Record<Topic, string>>>> = {
  1: {
    scheduler: '8237a15350f6',
    labels: '949fb155bd92',
    taints: '6cbc5f051108',
    affinity: '481092b3f6a0',
    resources: 'ef16c09b6af6',
    editing: '52cf2dac5906',
    daemonsets: 'dad3a52a1bf6',
    'static-pods': '03152c206c2d',
    'node-failure': '7d859309b8df',
    maintenance: '8c588cade731',
    spreading: 'b2a0d678673a',
    priority: '5808b186a224',
    pressure: '10f982036e0f',
    'multiple-schedulers': 'ae6000869a18',
    'write-a-scheduler': 'fd181a584400',
    troubleshooting: '27c891b82cc7',
  },
};
