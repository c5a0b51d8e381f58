// What differs between two runs on real Kubernetes is masked, on both sides, before a comparison.

/** Kubernetes makes names from these, so that they spell no words. */
const RANDOM = '[bcdfghjklmnpqrstvwxz24-9]';
const TEMPLATE_HASH = /(?<=\w-|hash(?:=|: "?))[4-9bcdf]{8,10}\b/g;
const NAME_SUFFIX = new RegExp(`(?<=\\w-)${RANDOM}{5}(?![\\w-])`, 'g');
/** `10m` and up are left alone, because they are more often amounts of CPU. */
const AGE = String.raw`(?:\d+m\d+s|\d+s|[2-9]m)`;

const MASKS: readonly (readonly [RegExp, string])[] = [
  // The engine's own advice to the learner.
  [/^hint: .*\n/gm, ''],
  [/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME'],
  [/\w{3}, \d\d \w{3} \d{4} [\d:]{8} \+0000/g, 'TIME'],
  // The head of a klog line: its date, time and process id.
  [/(?<=^[IWE])\d{4} [\d:.]{15} +\d+/gm, 'TIME'],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/g, 'UID'],
  [/(?<=resourceVersion"?: ?)"\d+"/g, 'VERSION'],
  [TEMPLATE_HASH, 'HASH'],
  [NAME_SUFFIX, 'XXXXX'],
  [new RegExp(String.raw`(?<=^| {2})${AGE}(?: \(x\d+ over ${AGE}\))?(?= {2}|$)`, 'gm'), 'AGE'],
  // A column of ages is as wide as its longest.
  [/(?<=(?:^| {2})(?:AGE|Age|LAST SEEN|----)) {2,}/gm, '  '],
  // `uniq -c` pads its counts differently on different systems.
  [/^ +(?=\d+ )/gm, ''],
  [/[ \t]+$/gm, ''],
];

export function mask(output: string): string {
  const masked = MASKS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), output);
  // Hashes vary in length, and move the columns after them.
  const aligned = /-HASH.* {3}/.test(masked) ? masked.replace(/(?<=\S) {3,}/g, '   ') : masked;
  // Where a warning falls among standard output is a race.
  const lines = aligned.split('\n');
  const isWarning = (line: string): boolean => line.startsWith('Warning: ');
  return [...lines.filter((line) => !isWarning(line)), ...lines.filter(isWarning)].join('\n');
}
