import { en } from './en.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';

/** Words by language. English is complete, and stands in for a language that is missing. */
export type Translations<T> = { readonly en: T } & Readonly<Partial<Record<'ko' | 'ja', T>>>;

export function translate<T>(table: Translations<T>, lang: string): T {
  return (lang === 'ko' || lang === 'ja' ? table[lang] : undefined) ?? table.en;
}

export type SiteStrings = typeof en;

export function siteStrings(lang: string): SiteStrings {
  return translate({ en, ko, ja }, lang);
}
