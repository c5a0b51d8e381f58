import { getCollection } from 'astro:content';
import { CHAPTERS } from '../chapters.ts';
import { type Chapter, tasksIn } from './outline.ts';

export const hrefOf = (slug: string, locale: string | undefined): string =>
  `${import.meta.env.BASE_URL}${locale ? `${locale}/` : ''}${slug}/`;

/** The chapters that are written, in a language or else in English. */
export async function outlineOf(
  locale: string | undefined,
): Promise<(Chapter & { number: number; description?: string })[]> {
  const pages = new Map((await getCollection('docs')).map((entry) => [entry.id, entry]));
  return CHAPTERS.flatMap((slug, index) => {
    const page = pages.get(`${locale}/${slug}`) ?? pages.get(slug);
    if (!page) return [];
    const { title, description } = page.data;
    return { slug, number: index + 1, title, description, href: hrefOf(slug, locale), tasks: tasksIn(page.body ?? '') };
  });
}
