import { Marked } from 'marked';
import cjkFriendly from 'marked-cjk-friendly';
import { codeToHtml } from 'shiki';

const marked = new Marked(cjkFriendly());
const THEMES = { dark: 'github-dark-default', light: 'github-light-default' };

/** Shiki's spans for a piece of code, coloured for both themes by exercises.css. */
export function highlight(code: string, lang: 'bash' | 'yaml'): Promise<string> {
  return codeToHtml(code.trimEnd(), { lang, themes: THEMES, defaultColor: false, structure: 'inline' });
}

export function markdown(text: string): string {
  return marked.parse(text, { async: false });
}

export function inlineMarkdown(text: string): string {
  return marked.parseInline(text, { async: false });
}
