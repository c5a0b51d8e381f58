/** The course in reading order. Each is a folder of `lessons/`, and appears once it has an `en.mdx`. */
export const CHAPTERS: readonly string[] = [
  'scheduler',
  'labels',
  'taints',
  'affinity',
  'daemonsets',
  'static-pods',
  'node-failure',
];
