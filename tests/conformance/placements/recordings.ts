import { readFileSync, writeFileSync } from 'node:fs';
import { randomHex } from '#engine/sim/random.ts';
import { featuresOf, PLACEMENT_FEATURES } from './features.ts';
import { type Case, generateCase } from './generate.ts';
import { generateProfileCase } from './generate-profile.ts';
import { PROFILE_FEATURES, profileFeaturesOf } from './profile-features.ts';

/** What a scheduler did with a case's pod at the first attempt. */
export interface Answer {
  /** The nodes that passed the filters, with each plugin's weighted score. A lone node has none. */
  readonly feasible?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly best?: readonly string[];
  readonly message?: string;
  readonly nominated?: string;
  readonly victims?: readonly string[];
}

/** A recording holds only the seed of its case, and a fingerprint that shows if the generator has changed. */
export interface Recording {
  readonly seed: number;
  readonly fingerprint: string;
  readonly answer: Answer;
}

/** A generator of cases, and the file that holds the answers for its first `count` seeds. */
export interface Series {
  readonly generate: (seed: number) => Case;
  readonly file: string;
  readonly count: number;
  readonly features: readonly string[];
  readonly featuresOf: (testCase: Case, answer: Answer) => string[];
}

export const SERIES = {
  default: {
    generate: generateCase,
    file: 'tests/conformance/placements/recordings.jsonl',
    count: 2000,
    features: PLACEMENT_FEATURES,
    featuresOf,
  },
  profiles: {
    generate: generateProfileCase,
    file: 'tests/conformance/placements/profiles.jsonl',
    count: 600,
    features: PROFILE_FEATURES,
    featuresOf: profileFeaturesOf,
  },
} satisfies Record<string, Series>;

export function fingerprintOf(testCase: Case): string {
  return randomHex(0, JSON.stringify(testCase), 6);
}

export function readRecordings(file: string): Recording[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function writeRecordings(recordings: readonly Recording[], file: string): void {
  writeFileSync(file, recordings.map((recording) => `${JSON.stringify(recording)}\n`).join(''));
}
