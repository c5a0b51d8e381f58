import { defineCollection } from 'astro:content';
import { docsSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';

/** `taints/en.mdx` is served at `taints/`, and `taints/ko.mdx` at `ko/taints/`. `index` is the home page. */
function pageId({ entry }: { entry: string }): string {
  const [slug = '', language] = entry.replace(/\.mdx$/, '').split('/');
  if (language === 'en') return slug;
  return slug === 'index' ? `${language}` : `${language}/${slug}`;
}

export const collections = {
  docs: defineCollection({
    loader: glob({ base: './lessons', pattern: '*/{en,ko,ja}.mdx', generateId: pageId }),
    schema: docsSchema(),
  }),
};
