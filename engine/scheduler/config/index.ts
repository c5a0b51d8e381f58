import { DEFAULT_SCHEDULER } from '../../api/well-known.ts';
import { buildProfile, type Profile } from '../profile.ts';
import { decodeConfiguration } from './decode.ts';
import type { Configuration } from './types.ts';
import { validateConfiguration } from './validate.ts';

export { ConfigError } from './types.ts';

export interface SchedulerConfig {
  readonly configuration: Configuration;
  readonly profiles: Profile[];
}

/** Only a lone profile may go without a name. */
function withDefaultProfile(configuration: Configuration): Configuration {
  const { profiles = [] } = configuration;
  if (profiles.length > 1) return configuration;
  return { ...configuration, profiles: [{ schedulerName: DEFAULT_SCHEDULER, ...profiles[0] }] };
}

/** Throws a `ConfigError` in kube-scheduler's own words. */
export function readSchedulerConfig(text: string): SchedulerConfig {
  const configuration = withDefaultProfile(decodeConfiguration(text));
  validateConfiguration(configuration);
  return { configuration, profiles: (configuration.profiles ?? []).map((each) => buildProfile(each, configuration)) };
}
