import { expect, test } from 'vitest';
import { findReplacements } from './replacements.ts';

const PROP = 'missing-prop:Toast.duration';
const IMPORT = 'unknown-export:ui#Snackbar';

test.each([
  [PROP, '', 'Use `Banner` instead of\n`Toast`.', true],
  [PROP, '', 'Toast is deprecated in favour of Banner.', true],
  [PROP, '', '<Toast action={<Banner />} />', false],
  [PROP, '', 'Use Banner instead of Alert. Toast is brief.', false],
  [PROP, 'Use Banner instead of Toast.\n\n# Toast', 'Use Banner instead of Toast.', false],
  [IMPORT, "import { Snackbar } from 'ui';", "import { Banner } from 'ui';", true],
  [IMPORT, '- Snackbar\n- Banner', '- Banner', false],
])(
  'for %s, does going from %j to %j name Banner as the replacement? %s',
  (signature, before, after, isNamed) => {
    const changes = [{ target: 'ui', source: 'README.md', before, after }];
    const names = (target) => findReplacements({ signature, class: 'docs', target }, changes);
    expect(names('ui').includes('Banner')).toBe(isNamed);
    expect(names('another')).toEqual([]);
  },
);

test('a setup fix may lead from an import that does not exist to any export, but not away from a real one', () => {
  expect(findReplacements({ signature: IMPORT, class: 'setup', target: 'ui' }, [])).toEqual(['*']);
  expect(findReplacements({ signature: PROP, class: 'setup', target: 'ui' }, [])).toEqual([]);
});
