import { RESOURCES } from '../schema/generated/resources.ts';
import type { KindNames } from './index.ts';

/** What a real cluster also serves, so that none of it is mistaken for a typo. */
export const UNSIMULATED_RESOURCES: readonly (KindNames & { readonly kind: string })[] = RESOURCES;
