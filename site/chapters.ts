/** The course in reading order. Each is a folder of `lessons/`, and appears once it has an `en.mdx`. */
export const CHAPTERS: readonly string[] = [
  'scheduler',
  'labels',
  'taints',
  'affinity',
  'resources',
  'editing',
  'daemonsets',
  'static-pods',
  'node-failure',
  'maintenance',
  'spreading',
  'priority',
  'pressure',
  'multiple-schedulers',
  'write-a-scheduler',
  'troubleshooting',
];

/** The pages to come back to after the course. */
export const TOOLS: readonly string[] = ['practice', 'playground'];

/** The pages to look things up in, which are folders of `lessons/` too. */
export const REFERENCE: readonly string[] = [
  'review',
  'cheat-sheet',
  'glossary',
  'supported',
  'fidelity',
  'corrections',
];
