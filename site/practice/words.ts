import { translate } from '../i18n/index.ts';
import { type Chapter, pageOutline } from '../progress/outline.ts';
import { strings } from './strings.ts';

export const { lang } = document.documentElement;
export const words = translate(strings, lang);

const { chapters } = pageOutline();

/** A saved result may name a chapter that is gone. */
export const chapterOf = (topic: string): Pick<Chapter, 'title' | 'href'> =>
  chapters.find(({ slug }) => slug === topic) ?? { title: topic, href: '../' };

export const percent = (share: number): string => share.toLocaleString(lang, { style: 'percent' });

export const dateOf = (time: number): string =>
  new Date(time).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
