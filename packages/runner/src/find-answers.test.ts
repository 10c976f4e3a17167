import { expect, test } from 'vitest';
import { AS_TEXT } from '../../../testing/saved-as.ts';
import { findAnswers } from './find-answers.ts';

const PROMPT = { id: 'menu', category: 'forms', prompt: 'Build a menu.', probe: [{ see: 'Thé' }] };

test.each(AS_TEXT)('answers that are packed with %s are found', (_, save) => {
  const files = new Map([
    ['components.yaml', save('- id: menu\n  expectedComponents: [Menu]\n')],
    ['probes.yaml', save('- id: menu\n  probe:\n    - see: Thé\n')],
    ['README.md', save('# A menu\n')],
  ]);
  expect(findAnswers(files, [PROMPT])).toEqual(['components.yaml', 'probes.yaml']);
});
