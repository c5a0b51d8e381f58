const ESCAPES = new Map([...'\x07\b\f\n\r\t\v"\\'].map((character, index) => [character, 'abfnrtv"\\'[index]]));

/** Go's `%q`, which Kubernetes' messages use for names and values. Nothing unprintable survives it. */
export function quote(text: string): string {
  const escaped = text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const [letter, digits] = code < 0x80 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
    return `\\${ESCAPES.get(character) ?? letter + code.toString(16).padStart(digits, '0')}`;
  });
  return `"${escaped}"`;
}
