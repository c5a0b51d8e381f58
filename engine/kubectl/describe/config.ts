import type { ConfigMap, ServiceAccount } from '../../api/types/index.ts';
import { identity, type Lines, labelsAndAnnotations, multiline, sortedEntries } from './lines.ts';

function decodedLength(base64: string): number {
  return Math.floor((base64.replaceAll('=', '').length * 3) / 4);
}

export function describeConfigMap(map: ConfigMap): Lines {
  return [
    identity(map),
    labelsAndAnnotations(map),
    ['', 'Data', '===='],
    sortedEntries(map.data).map(([key, text]) => [`${key}:`, '----', text, '']),
    ['', 'BinaryData', '===='],
    sortedEntries(map.binaryData).map(([key, data]) => `${key}: ${decodedLength(data)} bytes`),
    '',
  ];
}

type SecretList = { name?: string }[];

export function describeServiceAccount(
  account: ServiceAccount & { imagePullSecrets?: SecretList; secrets?: SecretList },
): Lines {
  // The cluster holds no Secrets, so every one that is named is missing.
  const missing = (secrets: SecretList = []): string[] => secrets.map(({ name }) => `${name} (not found)`);
  return [
    identity(account),
    labelsAndAnnotations(account),
    multiline('Image pull secrets', missing(account.imagePullSecrets)),
    multiline('Mountable secrets', missing(account.secrets)),
    'Tokens:\t<none>',
  ];
}
