import { english } from '#engine/import/english.ts';
import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  engine: english,
  intro:
    'Run this on your cluster, then paste or drop its output here. JSON works too, and so do nodes and pods alone.',
  privacy: 'Nothing leaves your browser. The cluster is read here, and saved only on this device.',
  limits: (megabytes: number, nodes: number, pods: number) =>
    `Up to ${megabytes} MB, ${nodes.toLocaleString('en')} nodes and ${pods.toLocaleString('en')} pods.`,
  text: "kubectl's output",
  submit: 'Import',
  file: 'Or choose a file',
  busy: 'Reading…',
  why: 'Why?',
  failed: (reason: string) => `The import failed: ${reason}`,
  offers: { manifest: 'Apply it to this cluster', fragment: 'Apply it in this Pod' },
  showReport: 'Show the report on this cluster',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
