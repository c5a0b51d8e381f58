// What can be told about a line without bash's parser, which is large.

/** Programs, and builtins that set nothing. Leaving one out only makes it slower. */
export const PROGRAMS = new Set(
  'kubectl k why sleep systemctl docker cat echo true grep wc head tail sort cut tr awk sed'.split(' '),
);

const WORD = /(?:[\w@%+=:,./-]|'[^'\n]*'|"[^"\n$`\\]*")+/g;
const LONGEST_PLAIN_LINE = 10_000;

/** Whether a line is only programs joined by pipes, with nothing to expand, and so cannot go on to another line. */
export function isPlainPipeline(line: string): boolean {
  if (line.length > LONGEST_PLAIN_LINE) return false;
  const stages = line.replace(WORD, (word) => (PROGRAMS.has(word) ? 'P' : 'w')).split('|');
  return stages.every((stage) => /^ *P[Pw ]*$/.test(stage));
}

/** The words of a line that is one command with nothing to expand, which takes no bash to understand. */
export function plainWords(line: string): string[] | undefined {
  if (line.length > LONGEST_PLAIN_LINE || !/^ *$/.test(line.replace(WORD, ''))) return undefined;
  return line.match(WORD)?.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
}
