import { expect, test } from 'vitest';
import { HELD_OUT, TASK } from '../testing/scripted-tuning.ts';
import { refuseGuide } from './check-edit.ts';
import { chooseAim } from './choose-aim.ts';

const LIMITS = { tasks: [TASK], heldOut: [HELD_OUT], maxGuideCharacters: 200, maxEditCharacters: 100 };
const words = (count, word = 'word') => `${word} `.repeat(count);

test.each([
  ['changes only spacing', 'Use it.', 'Use  it.\n', 'It leaves the guide as it was.'],
  [
    'passes the size limit',
    words(39),
    words(41),
    'It takes the guide to 205 characters, and the limit is 200.',
  ],
  ['shortens a guide that is over the limit', words(50), words(49), undefined],
  ['rewrites the guide', words(20), words(20, 'item'), expect.stringContaining('not one small edit')],
  [
    'copies a task, in other case and spacing',
    '',
    'A LIST of recent\norders, with their totals',
    'It copies the wording of the task orders.',
  ],
  ['copies a held-out task', '', 'Compare three hosting plans by price', "It copies a task's wording."],
  ['only shares words with a task', '', 'Show orders and totals in a Table.', undefined],
])('an edit that %s', (_, before, after, refusal) => {
  expect(refuseGuide(before, after, LIMITS)).toEqual(refusal);
});

test('an edit aims at the costliest cause that the guide can mend, and at another once that has failed', () => {
  const diagnoses = [
    { cause: 'docs', points: 50, signature: 'a' },
    { cause: 'wrong-lookup', points: 3, signature: 'b' },
    { cause: 'ignored-answer', points: 8, signature: 'c' },
    { cause: 'ignored-answer', points: 8, signature: 'c' },
  ];
  expect(chooseAim(diagnoses, []).signatures).toEqual(['c']);
  expect(chooseAim(diagnoses, [{ cause: 'ignored-answer' }]).signatures).toEqual(['b']);
  expect(chooseAim(diagnoses.slice(0, 1), [])).toBeUndefined();
});
