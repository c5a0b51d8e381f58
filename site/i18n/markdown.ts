// For the course's own words. It passes HTML through, so never give it a reader's text.
import { Marked } from 'marked';
import cjkFriendly from 'marked-cjk-friendly';

const marked = new Marked(cjkFriendly());

export function markdown(text: string): string {
  return marked.parse(text, { async: false });
}

export function inlineMarkdown(text: string): string {
  return marked.parseInline(text, { async: false });
}
