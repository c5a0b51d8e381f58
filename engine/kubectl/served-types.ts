import { groupOf, type ResourceType, SIMULATED_TYPES, unsimulatedTypes } from './kinds.ts';

export interface ServedType extends ResourceType {
  /** Whether a manifest of it can be sent to the engine. */
  readonly isSimulated: boolean;
  /** False for an older version, which is served but which `kubectl api-resources` does not list. */
  readonly isPreferred: boolean;
}

const OLDER_VERSIONS: Readonly<Record<string, string>> = { HorizontalPodAutoscaler: 'autoscaling/v1' };

const UNSIMULATED_IN_ALL = ['CronJob', 'HorizontalPodAutoscaler', 'ReplicationController'];

/** The words that stand for several types at once, as in `kubectl get all`. */
export function categoriesOf({ kind, apiVersion, inAll }: ResourceType): string[] {
  if (inAll || UNSIMULATED_IN_ALL.includes(kind)) return ['all'];
  return /^(admissionregistration|apiextensions|apiregistration)\./.test(groupOf(apiVersion)) ? ['api-extensions'] : [];
}

/** Every type that a real cluster serves. Of two with one name, the one that the name means comes first. */
export async function servedTypes(): Promise<ServedType[]> {
  const others = await unsimulatedTypes();
  return [
    ...SIMULATED_TYPES.map((type) => ({ ...type, isSimulated: true, isPreferred: true })),
    // A Binding can be created, and is never stored.
    ...others.map((type) => ({ ...type, isSimulated: type.kind === 'Binding', isPreferred: true })),
    ...others.flatMap((type) => {
      const apiVersion = OLDER_VERSIONS[type.kind];
      return apiVersion ? { ...type, apiVersion, isSimulated: false, isPreferred: false } : [];
    }),
  ];
}
