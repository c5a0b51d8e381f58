import type { APIRoute, GetStaticPaths } from 'astro';
import { allScenarios } from '#site/build/lessons.ts';
import { pack } from '#site/worker/packing.ts';
import { SCENARIO_SUFFIX } from '#site/worker/scenario-url.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  [...(await allScenarios())].map(([id, load]) => ({ params: { id: id + SCENARIO_SUFFIX }, props: { load } }));

export const GET: APIRoute = async ({ props }) => new Response(pack(await props.load()));
