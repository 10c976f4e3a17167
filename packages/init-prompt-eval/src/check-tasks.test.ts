import { expect, test } from 'vitest';
import { warnOfTasks } from './check-tasks.ts';
import { HELD_OUT } from './testing/scripted-tuning.ts';

const warn = (prompt, categories = ['forms'], heldOut = [HELD_OUT]) =>
  warnOfTasks({ tasks: [{ id: 'a', category: 'Forms', prompt }], heldOut, categories }, [
    'Table',
    'TextField',
  ]);

test('a task that names a component gets a warning, and one that uses an everyday word does not', () => {
  expect(warn('Show a Table with a textfield.')).toEqual([
    expect.stringContaining('The task a names Table, TextField.'),
  ]);
  expect(warn('Show a table of orders.')).toEqual([]);
});

test('a set gets a warning when it misses a category, which a held-out task does not cover', () => {
  expect(warn('Sign in.', ['forms', 'layout', 'data'])).toEqual([
    'No tuned task is in these categories: layout, data.',
  ]);
  expect(warn('Sign in.', ['forms'], [])).toEqual([expect.stringContaining('No task is held out')]);
});
