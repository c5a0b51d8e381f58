// `findDamage` speaks English, as the terminal does. Other languages have a sentence for each kind of damage.

const KINDS = {
  pasted: /^a (?:Markdown fence|shell prompt|part of the shell command|line number|> )/,
  colour: /colour code/,
  utf16: /UTF-16/,
  indentation: /indentation/,
  space: /^a [\w-]+ space/,
  invisible: /invisible/,
};

/** What is left over is a character that only looks like YAML's own, such as a curly quote. */
export type DamageKind = keyof typeof KINDS | 'lookalike';

export function damageKind(cause: string): DamageKind {
  return (Object.keys(KINDS) as (keyof typeof KINDS)[]).find((kind) => KINDS[kind].test(cause)) ?? 'lookalike';
}
