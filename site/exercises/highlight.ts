import { codeToHtml } from 'shiki';

const THEMES = { dark: 'github-dark-default', light: 'github-light-default' };

/** Shiki's spans for a piece of code, coloured for both themes by exercises.css. */
export function highlight(code: string, lang: 'bash' | 'yaml'): Promise<string> {
  return codeToHtml(code.trimEnd(), { lang, themes: THEMES, defaultColor: false, structure: 'inline' });
}
