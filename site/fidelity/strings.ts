import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  headline: {
    placements: 'generated placements match',
    profiles: 'placements under generated scheduler profiles match',
    transcripts: 'terminal scripts match',
    quizzes: 'quizzes confirmed on a real control plane',
    labs: 'lab solutions confirmed there',
    drills: 'sampled drills confirmed there',
  },
  feature: {
    placements: 'Feature',
    profiles: 'Setting',
    transcripts: 'Feature',
    quizzes: 'Chapter',
    labs: 'Chapter',
    drills: 'Chapter',
  },
  count: {
    placements: 'Matching',
    profiles: 'Matching',
    transcripts: 'Matching',
    quizzes: 'Confirmed',
    labs: 'Confirmed',
    drills: 'Confirmed',
  },
  rate: 'Rate',
  of: (part: string, whole: string) => `${part} of ${whole}`,
};

export type Words = typeof en;
export const strings = { en, ko, ja };
