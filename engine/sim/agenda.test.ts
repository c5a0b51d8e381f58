import { expect, test } from 'vitest';
import { Agenda } from './agenda.ts';

function drain(agenda: Agenda): string[] {
  const keys = [];
  for (let task = agenda.peek(); task; task = agenda.peek()) {
    keys.push(task.key);
    agenda.cancel(task.queue, task.key);
  }
  return keys;
}

test('tasks run by time, then in the order in which they were last set, also once restored', () => {
  const agenda = new Agenda();
  for (const key of ['again', 'cancelled', 'kept', 'sooner']) agenda.set('queue', key, 2);
  agenda.set('queue', 'again', 2);
  agenda.set('queue', 'sooner', 1);
  agenda.cancel('queue', 'cancelled');
  expect(drain(new Agenda(agenda.tasks()))).toEqual(['sooner', 'kept', 'again']);
  expect(drain(agenda)).toEqual(['sooner', 'kept', 'again']);
});

test('an instant that has emptied takes new tasks', () => {
  const agenda = new Agenda();
  agenda.set('queue', 'first', 1);
  drain(agenda);
  agenda.set('queue', 'second', 1);
  expect(drain(agenda)).toEqual(['second']);
});
