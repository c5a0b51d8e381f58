// Colours for a drill's manifests and commands. They are made in the browser, for which Shiki is too large.

/** Those of the themes in site/exercises/highlight.ts. */
export const COLOURS = {
  key: { dark: '#7EE787', light: '#116329' },
  string: { dark: '#A5D6FF', light: '#0A3069' },
  constant: { dark: '#79C0FF', light: '#0550AE' },
  program: { dark: '#FFA657', light: '#953800' },
};

export interface Token {
  readonly text: string;
  readonly role?: keyof typeof COLOURS;
}

/** Block style with one value to a line, as `toYaml` writes a drill's. */
export function yamlTokens(yaml: string): Token[] {
  return yaml.split(/(?<=\n)/).flatMap((line): Token[] => {
    const [, lead = '', key = '', colon = '', value = '', end = ''] =
      /^( *(?:- )*)(?:([\w./-]+)(:(?: |$)))?(.*)(\n?)/m.exec(line) ?? [];
    const role = /^(-?\d+|true|false|null)$/.test(value) ? 'constant' : 'string';
    const tokens: Token[] = [
      { text: lead },
      { text: key, role: 'key' },
      { text: colon },
      { text: value, role },
      { text: end },
    ];
    return tokens.filter(({ text }) => text);
  });
}

/** A command, or a pipeline of them. */
export function commandTokens(command: string): Token[] {
  const parts = command.match(/\s+|(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
  const isPipe = (text = ''): boolean => /^\|+$/.test(text);
  return parts.map((text, at) => {
    if (!text.trim() || isPipe(text)) return { text };
    if (at === 0 || isPipe(parts[at - 2])) return { text, role: 'program' };
    return { text, role: text.startsWith('-') ? 'constant' : 'string' };
  });
}
