import { keyOf, referenceTo } from '../api/objects.ts';
import { formatMicroTime, formatTime, HOUR, MINUTE, parseTime } from '../api/time.ts';
import type { Event, KubeObject, ObjectMeta } from '../api/types/index.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import { randomUid } from '../sim/random.ts';
import type { Simulation, WorkQueue } from '../sim/simulation.ts';
import type { ApiServer } from './server.ts';
import type { Change, Index } from './store.ts';

export interface EventSource {
  readonly component: string;
  readonly host?: string;
}

export interface EventReport {
  readonly type: 'Normal' | 'Warning';
  readonly reason: string;
  readonly message: string;
  /** The container that it is about, such as `spec.containers{web}`. */
  readonly fieldPath?: string;
  /** Set by components that use the events.k8s.io API, as the scheduler does. */
  readonly action?: string;
  readonly related?: KubeObject;
}

const NO_SOURCE: Event['source'] = {};
const TIME_TO_LIVE = HOUR;
/** A series that has been quiet this long is over. */
const SERIES_GAP = 6 * MINUTE;
/** The tenth different message with one reason, each within ten minutes of the last, starts a combined event. */
const SIMILAR = { limit: 10, gap: 10 * MINUTE, prefix: '(combined from similar events): ' };
/** A source may write 25 events of one type about an object, and then one every five minutes. */
const SPAM = { burst: 25, period: 5 * MINUTE };

/** Writes Events, counts repeats, and expires each an hour after its last write. */
export class EventRecorder {
  readonly #sim: Simulation;
  readonly #api: ApiServer;
  /** By the uid of the object that they are about. */
  readonly #about: Index<Event>;
  /** When each event expires, soonest first, so that one entry on the agenda serves them all. */
  readonly #expiries: Map<string, number>;
  /** When each source's allowance will be whole again, for objects that have had more than one event. */
  readonly #allowances: Map<string, number>;
  /** Repeats that the allowance held back, which the event's next write counts. */
  readonly #unsent: Map<string, number>;
  readonly #sequence: Map<string, number>;
  readonly #expiry: WorkQueue;

  constructor(sim: Simulation, api: ApiServer) {
    this.#sim = sim;
    this.#api = api;
    this.#about = api.store.index('Event', ({ involvedObject: { uid } }) => (uid ? [uid] : []));
    this.#expiries = sim.table('apiserver/event-expiries');
    this.#allowances = sim.table('apiserver/event-allowances');
    this.#unsent = sim.table('apiserver/event-unsent');
    this.#sequence = sim.table('apiserver/event-sequence');
    this.#expiry = sim.queue('apiserver/event-expiry', () => this.#expire(), API_PROGRAMS);
    api.store.watch('Event', (change) => this.#track(change));
  }

  /** Best effort, like the real thing: it never throws. */
  record(source: EventSource, object: KubeObject, report: EventReport): void {
    const { namespace = 'default', uid } = object.metadata;
    if (!this.#api.isUp || this.#api.store.get('Namespace', namespace)?.status.phase !== 'Active') return;
    const earlier = this.#about(uid).filter(
      (event) => event.reportingComponent === source.component && event.type === report.type,
    );
    if (report.action) this.#recordInSeries(source, object, report, earlier);
    else this.#recordCounted(source, object, report, earlier);
  }

  /** As client-go's events.k8s.io recorder does, for which a new version of the object is a new subject. */
  #recordInSeries(source: EventSource, object: KubeObject, report: EventReport, earlier: Event[]): void {
    const { now } = this.#sim;
    const same = earlier.find(
      (event) =>
        event.reason === report.reason &&
        event.message === report.message &&
        event.involvedObject.resourceVersion === object.metadata.resourceVersion &&
        now - parseTime(event.series?.lastObservedTime ?? event.eventTime ?? '') <= SERIES_GAP,
    );
    if (same) {
      const series = { count: (same.series?.count ?? 1) + 1, lastObservedTime: formatMicroTime(now) };
      this.#api.putEvent({ ...same, metadata: { ...same.metadata }, series });
      return;
    }
    const event = this.#newEvent(source, object, report);
    event.action = report.action;
    event.eventTime = formatMicroTime(now);
    event.reportingInstance = source.host ? `${source.component}-${source.host}` : source.component;
    if (report.related) event.related = referenceTo(report.related);
    this.#api.putEvent(event);
  }

  /** As client-go's core/v1 recorder does: it counts repeats, combines similar events, and holds back a flood. */
  #recordCounted(source: EventSource, object: KubeObject, report: EventReport, earlier: Event[]): void {
    const { now } = this.#sim;
    const own = earlier.filter((event) => event.source.host === source.host);
    const similar = own.filter((event) => event.reason === report.reason);
    const recent = similar.filter((event) => now - parseTime(event.lastTimestamp ?? '') <= SIMILAR.gap);
    let same = similar.find(
      (event) => event.message === report.message && event.involvedObject.fieldPath === report.fieldPath,
    );
    let { message } = report;
    const combined = recent.find((event) => event.message.startsWith(SIMILAR.prefix));
    if (!same && (combined || recent.length >= SIMILAR.limit - 1))
      [same, message] = [combined, SIMILAR.prefix + message];

    if (own.length > 0 && !this.#spend(`${object.metadata.uid} ${source.component} ${report.type}`, own)) {
      if (same) this.#unsent.set(keyOf(same), (this.#unsent.get(keyOf(same)) ?? 0) + 1);
      return;
    }
    const event = same ? { ...same, metadata: { ...same.metadata } } : this.#newEvent(source, object, report);
    event.source = source;
    event.message = message;
    event.count = same ? (same.count ?? 1) + (this.#unsent.get(keyOf(same)) ?? 0) + 1 : 1;
    event.lastTimestamp = formatTime(now);
    event.firstTimestamp ??= event.lastTimestamp;
    this.#api.putEvent(event);
  }

  /** A token bucket, kept as the time at which it will be full. The first event is paid for with the second. */
  #spend(key: string, [first]: Event[]): boolean {
    const { now } = this.#sim;
    const fullAt = this.#allowances.get(key) ?? parseTime(first?.lastTimestamp ?? formatTime(now)) + SPAM.period;
    const next = Math.max(fullAt, now) + SPAM.period;
    if (next - now > SPAM.burst * SPAM.period) return false;
    this.#allowances.set(key, next);
    return true;
  }

  /** An event is named for its nanosecond. Those of one instant are numbered, so that names sort in order. */
  #newEvent(source: EventSource, object: KubeObject, { type, reason, message, fieldPath }: EventReport): Event {
    const { now, seed } = this.#sim;
    const order = this.#sequence.get('at') === now ? (this.#sequence.get('order') ?? 0) + 1 : 0;
    this.#sequence.set('at', now).set('order', order);
    const nanos = (BigInt(Math.floor(now)) * 1_000_000n + BigInt(order)).toString(16);
    const metadata: ObjectMeta = {
      name: `${object.metadata.name}.${nanos}`,
      namespace: object.metadata.namespace ?? 'default',
      uid: randomUid(seed, nanos),
      resourceVersion: '',
      creationTimestamp: formatTime(now),
    };
    const involvedObject = referenceTo(object);
    if (fieldPath) involvedObject.fieldPath = fieldPath;
    return {
      apiVersion: 'v1',
      kind: 'Event',
      metadata,
      involvedObject,
      type,
      reason,
      message,
      source: NO_SOURCE,
      firstTimestamp: null,
      lastTimestamp: null,
      eventTime: null,
      reportingComponent: source.component,
      reportingInstance: source.host ?? '',
    };
  }

  #track({ key, before, after }: Change<Event>): void {
    if (before) {
      this.#expiries.delete(key);
      if (this.#unsent.size > 0) this.#unsent.delete(key);
    }
    if (!after) return;
    this.#expiries.set(key, this.#sim.now + TIME_TO_LIVE);
    if (this.#expiries.size === 1) this.#expiry.add('', TIME_TO_LIVE);
  }

  #expire(): void {
    const { now } = this.#sim;
    const { store } = this.#api;
    const events = store.all('Event');
    for (const [key, at] of this.#expiries) {
      if (at > now) {
        this.#expiry.setAt('', at);
        return;
      }
      const event = events.get(key);
      if (!event) continue;
      store.remove(event, key);
      if (this.#allowances.size === 0) continue;
      const { uid = '' } = event.involvedObject;
      const allowance = `${uid} ${event.reportingComponent} ${event.type}`;
      if (this.#allowances.has(allowance) && this.#about(uid).length === 0) this.#allowances.delete(allowance);
    }
  }
}
