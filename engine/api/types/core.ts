import type { Condition, IntOrString, Labels, ObjectReference, Resource, Time } from './meta.ts';

export interface Namespace extends Resource<'Namespace'> {
  spec: { finalizers?: string[] };
  status: { phase: 'Active' | 'Terminating'; conditions?: Condition[] };
}

export interface Event extends Resource<'Event'> {
  involvedObject: ObjectReference;
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
  source: { component?: string; host?: string };
  count?: number;
  firstTimestamp: Time | null;
  lastTimestamp: Time | null;
  eventTime: string | null;
  action?: string;
  series?: { count: number; lastObservedTime: string };
  related?: ObjectReference;
  reportingComponent: string;
  reportingInstance: string;
}

export interface ServicePort {
  name?: string;
  port: number;
  targetPort: IntOrString;
  nodePort?: number;
  protocol: string;
}

export interface Service extends Resource<'Service'> {
  spec: {
    type: string;
    selector?: Labels;
    ports?: ServicePort[];
    clusterIP?: string;
    clusterIPs?: string[];
    externalIPs?: string[];
    externalName?: string;
    ipFamilies?: string[];
    ipFamilyPolicy?: string;
    sessionAffinity?: string;
    internalTrafficPolicy?: string;
    externalTrafficPolicy?: string;
    publishNotReadyAddresses?: boolean;
  };
  status: { loadBalancer: object };
}

export interface EndpointAddress {
  ip: string;
  nodeName?: string;
  targetRef?: ObjectReference;
}

export interface EndpointPort {
  name?: string;
  port: number;
  protocol: string;
}

export interface Endpoints extends Resource<'Endpoints'> {
  subsets?: { addresses?: EndpointAddress[]; notReadyAddresses?: EndpointAddress[]; ports?: EndpointPort[] }[];
}

export interface EndpointSlice extends Resource<'EndpointSlice'> {
  addressType: string;
  ports: EndpointPort[] | null;
  endpoints:
    | {
        addresses: string[];
        conditions: { ready?: boolean; serving?: boolean; terminating?: boolean };
        nodeName?: string;
        zone?: string;
        targetRef?: ObjectReference;
      }[]
    | null;
}

export interface ConfigMap extends Resource<'ConfigMap'> {
  data?: Record<string, string>;
  binaryData?: Record<string, string>;
  immutable?: boolean;
}

export interface ServiceAccount extends Resource<'ServiceAccount'> {
  automountServiceAccountToken?: boolean;
}
