// What copying from a web page, a word processor or a terminal does to a manifest, and kubectl's errors do not name.

export interface Damage {
  /** Counted from 1, over the whole text. */
  readonly line: number;
  readonly cause: string;
}

interface Rule {
  /** Tried on a line without its comment and its quoted strings. */
  readonly pattern: RegExp;
  readonly cause: string;
  readonly isFineInJson?: boolean;
}

/** Only where YAML needs a plain space or none. Inside a value, any character is fine. */
function misplaced(characters: string): RegExp {
  const odd = `[${characters}]`;
  return new RegExp(`^[ \\t-]*(?:${odd}|[\\w./"-]+(?:${odd}+:|: *${odd}|: +[\\w./:"-]+ *${odd}+ *$))`);
}

const RULES: readonly Rule[] = [
  { pattern: /^ *(?:```|~~~)/, cause: 'a Markdown fence. Delete it, and keep only the lines between the fences' },
  {
    pattern: /^ *(?:[$%❯]|\[?[\w.-]+@[^$#%]{1,80}[$#%]|[\w.-]+(?::[~/]\S*| [~/]\S*)? ?\$|PS [A-Z]:\S*>)(?: |$)/,
    cause: 'a shell prompt, copied along with the file. Delete that line',
  },
  {
    pattern: /^(?:cat|k|kubectl|sudo|tee) .*<<|^ *EOF *$/,
    cause: 'a part of the shell command around the manifest. Keep only the lines between <<EOF and EOF',
  },
  {
    pattern: /^ *\d+[ \t:|]+apiVersion:/,
    cause: 'a line number, copied along with the file. Delete it from each line',
  },
  { pattern: /^> +apiVersion:/, cause: 'a > from a quotation or a shell prompt. Delete it from each line' },
  { pattern: /(?!\t)\p{Cc}\[[\d;]*m/u, cause: "a terminal's colour code. Save the file again with colours off" },
  { pattern: /\0.\0/, cause: 'the zero bytes of UTF-16 with no byte order mark. Save the file as UTF-8' },
  { pattern: /(?![\t\x85\0]|.\[[\d;]*m)\p{Cc}/u, cause: 'an invisible control character. Retype the line' },
  { pattern: /^ *\t[ \t]*\S/, cause: 'a tab in its indentation. YAML indents with spaces only', isFineInJson: true },
  { pattern: misplaced('\\u00a0\\u2007\\u202f'), cause: 'a no-break space. Retype it as a plain space' },
  { pattern: misplaced('\\u3000'), cause: 'a full-width space. Retype it as a plain space' },
  { pattern: misplaced('\\u2000-\\u2006\\u2008-\\u200a'), cause: 'a typographic space. Retype it as a plain space' },
  { pattern: misplaced('\\u200b-\\u200d\\u2060\\ufeff'), cause: 'an invisible zero-width character. Retype the line' },
  { pattern: /^[ -]*[\w./-]+：/, cause: 'a full-width colon. Retype it as a plain colon and a space' },
  {
    pattern: /^[ -]*(?:[\w./-]+: +)?[\w./-]*[０-９Ａ-Ｚａ-ｚ][\w./／０-９Ａ-Ｚａ-ｚ-]*(?::| *$)/,
    cause: 'full-width letters or digits. Retype them as plain ones',
  },
  { pattern: /^ *[–—−－•] /, cause: 'a dash or bullet where a list needs a plain hyphen. Retype it as -' },
  {
    pattern: /(?:^[ \t-]*|: +|[[{,] *)[“”„‘’][^“”„‘’]*[“”‘’] *(?:$|[:,\]}])/,
    cause: 'curly quotes, which YAML takes as part of the value. Retype them as straight quotes',
  },
];

/** A selection that began after the first line's indentation, or an editor that indented each pasted line. */
const SHIFTED = /^apiVersion: \S+\r?\n +kind: /;
const SHIFTED_CAUSE =
  'more indentation than apiVersion, as pasting can leave. Line the two up, and check the lines below; in vim, paste after :set paste';

/** Damage shows near the start of a line, and this keeps the patterns quick on any input. */
const EXAMINED_COLUMNS = 500;

function syntaxOf(line: string): string {
  return line
    .slice(0, EXAMINED_COLUMNS)
    .replace(/(?<=^|[\s:,[{])(?:"(?:[^"\\]|\\.)*(?:"|$)|'[^']*(?:'|$))/g, '""')
    .replace(/(?:^|[ \t])#.*/, '');
}

/** The first line that shows each kind of damage. Comments, quoted strings and block scalars may hold anything. */
export function findDamage(text: string): Damage[] {
  const isJson = /^\s*(?:(?:```|#|\/\/).*\s+)?\{/.test(text.slice(0, EXAMINED_COLUMNS));
  const unseen = new Set(RULES.filter((rule) => !(isJson && rule.isFineInJson)));
  const found: Damage[] = SHIFTED.test(text) ? [{ line: 2, cause: SHIFTED_CAUSE }] : [];
  let blockIndent = Number.POSITIVE_INFINITY;
  for (const [row, line] of text.split(/\r\n?|\n/).entries()) {
    const indent = line.search(/[^ ]/);
    if (indent < 0 || indent > blockIndent) continue;
    const syntax = syntaxOf(line);
    const header = /^(?:([ -]*)\S.*:|( *)-) +[|>][-+\d]* *$/.exec(syntax);
    blockIndent = (header?.[1] ?? header?.[2])?.length ?? Number.POSITIVE_INFINITY;
    for (const rule of unseen) {
      if (!rule.pattern.test(syntax)) continue;
      found.push({ line: row + 1, cause: rule.cause });
      unseen.delete(rule);
    }
  }
  return found;
}
