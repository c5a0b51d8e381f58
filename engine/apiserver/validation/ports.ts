import type { IntOrString } from '../../api/types/index.ts';

export const PROTOCOLS = ['SCTP', 'TCP', 'UDP'];

export function portNameErrors(name: string): string[] {
  const rules: [broken: boolean, message: string][] = [
    [name.length > 15, 'must be no more than 15 characters'],
    [!/^[-a-z0-9]+$/.test(name), 'must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)'],
    [!/[a-z]/.test(name), 'must contain at least one letter (a-z)'],
    [name.includes('--'), 'must not contain consecutive hyphens'],
    [/^-|-$/.test(name), 'must not begin or end with a hyphen'],
  ];
  return rules.filter(([broken]) => broken).map(([, message]) => message);
}

/** For a port's number, or its name. */
export function portErrors(port: IntOrString): string[] {
  if (typeof port === 'string') return portNameErrors(port);
  return port >= 1 && port <= 65535 ? [] : ['must be between 1 and 65535, inclusive'];
}
