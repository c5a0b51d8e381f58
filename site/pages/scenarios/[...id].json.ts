import type { APIRoute, GetStaticPaths } from 'astro';
import { allScenarios } from '#site/build/lessons.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  [...(await allScenarios())].map(([id, load]) => ({ params: { id }, props: { load } }));

export const GET: APIRoute = async ({ props }) => Response.json(await props.load());
