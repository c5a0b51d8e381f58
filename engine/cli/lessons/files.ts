import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import * as z from 'zod/mini';
import type { Scenario } from '../../exercise/scenario.ts';
import { YamlFile } from './yaml-file.ts';

/** From the project's root. `sim` may run elsewhere, and names the folder itself. */
const LESSONS = 'lessons';

export type Folder = 'scenarios' | 'examples' | 'quizzes' | 'labs';

async function namesIn(directory: string): Promise<string[]> {
  return existsSync(directory) ? (await readdir(directory)).sort() : [];
}

/** Every `slug/name` that has a file in this folder of its lesson. */
export async function idsIn(folder: Folder, lessons = LESSONS): Promise<string[]> {
  const ids: string[] = [];
  for (const slug of await namesIn(lessons)) {
    for (const file of await namesIn(join(lessons, slug, folder))) {
      if (file.endsWith('.yaml')) ids.push(`${slug}/${file.slice(0, -'.yaml'.length)}`);
    }
  }
  return ids;
}

/** A lesson's `manifests/` folder, which is in the working folder of all its scenarios. */
export async function manifestsOf(slug: string, lessons = LESSONS): Promise<Record<string, string>> {
  const [lesson, files] = [join(lessons, slug), {} as Record<string, string>];
  if (!existsSync(join(lesson, 'manifests'))) return files;
  for (const entry of await readdir(join(lesson, 'manifests'), { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(lesson, path).replaceAll(sep, '/')] = await readFile(path, 'utf8');
  }
  return files;
}

/** Reads one file of a lesson, with the lesson's manifests among its files. */
export async function readExercise<T extends Scenario>(
  folder: Folder,
  id: string,
  schema: z.ZodMiniType<T>,
  lessons = LESSONS,
): Promise<[T, YamlFile]> {
  const [slug = '', name = ''] = id.split('/');
  const file = await YamlFile.read(join(lessons, slug, folder, `${name}.yaml`));
  const exercise = file.parse(schema);
  return [{ ...exercise, files: { ...(await manifestsOf(slug, lessons)), ...exercise.files } }, file];
}

function wordsPath(folder: Folder, id: string, lang: string, lessons: string): string {
  return join(lessons, id.split('/')[0] ?? '', `${folder}.${lang}.yaml`);
}

/** The language in which an exercise has words: this one, or else English. */
export async function languageOfWords(folder: Folder, id: string, lang: string, lessons = LESSONS): Promise<string> {
  const path = wordsPath(folder, id, lang, lessons);
  if (lang === 'en' || !existsSync(path)) return 'en';
  const words = (await YamlFile.read(path)).parse(z.record(z.string(), z.unknown()));
  return Object.hasOwn(words, id.split('/')[1] ?? '') ? lang : 'en';
}

/** The file that has an exercise's words. */
export async function readWords(folder: Folder, id: string, lang: string, lessons = LESSONS): Promise<YamlFile> {
  return YamlFile.read(wordsPath(folder, id, await languageOfWords(folder, id, lang, lessons), lessons));
}
