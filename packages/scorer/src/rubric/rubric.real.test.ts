import { join } from 'node:path';
import { openChecker } from '@vibegate/checker';
import { expect, test } from 'vitest';
import { readText } from '../../../../testing/folders.ts';
import { astryxProject, LIBRARIES, requireParts, SHARED_DATA } from '../../../../testing/real.ts';
import { scoreRubric } from '../index.ts';

const ASTRYX = '@astryxdesign/core';

// The pages are plain enough for patterns to count what the rules find in the tree.
const PATTERNS = {
  'raw-layout': /<(?:div|span)\b|<(?:main|section)\b[^>]* style=/g,
  'raw-control': /<(?:button|input|select|textarea)\b/g,
  'inline-style': / style=/g,
  'class-name': / className=/g,
  'hardcoded-color': /['"]#[\da-f]{3,8}['"]|rgba?\(/gi,
  'hardcoded-pixel': /\dpx\b|(?<=style=\{\{.*)\b(?:maxWidth|padding|gap): [1-9]/g,
  'css-duplicates-prop': /<[A-Z]\w* [^>]*(?:style|sx|css)=/g,
};

test.for([
  [ASTRYX, '0.7.17', { 'astryx-no-guide': 78.2, 'astryx-guide-only': 100, 'astryx-guide-and-cli': 100 }],
  [ASTRYX, '0.1.2', { 'astryx-no-guide': 78.2, 'astryx-guide-only': 92.4, 'astryx-guide-and-cli': 82.8 }],
  ['@chakra-ui/react', '3.38.0', { 'chakra-v2': 63.3 }],
])(
  'against %s %s, the pages lose what expected.json and a search of their text say',
  async ([library, version, means], { skip }) => {
    requireParts(skip, 'astryx', 'libraries', 'sharedData');
    await using checker = await openChecker({
      project: version === '0.7.17' ? astryxProject() : LIBRARIES,
      library,
    });
    for (const [name, mean] of Object.entries(means)) {
      const folder = join(SHARED_DATA, 'attempts', name);
      const pages = Object.entries(JSON.parse(readText(folder, 'expected.json'))[`${library}@${version}`]);
      const scores = await Promise.all(
        pages.map(async ([file, expected]) => {
          const text = readText(folder, file);
          const lines = text.split('\n');
          const { score, deductions } = await scoreRubric(checker, { [file]: text });
          const signatures = deductions
            .map(({ signature }) => signature)
            .filter((each) => each.startsWith('unknown-'));
          expect([file, ...[...new Set(signatures)].toSorted()]).toEqual([file, ...expected]);
          for (const [rule, pattern] of Object.entries(PATTERNS)) {
            expect(
              deductions.filter((each) => each.rule === rule).map(({ line }) => line),
              `${rule} in ${file}`,
            ).toEqual(lines.flatMap((line, index) => [...line.matchAll(pattern)].map(() => index + 1)));
          }
          for (const { line, evidence } of deductions) expect(lines[line - 1]).toContain(evidence);
          return score;
        }),
      );
      expect(scores.reduce((sum, each) => sum + each) / scores.length).toBeCloseTo(mean);
    }
  },
);

test.for([
  ['@mui/material', '<Stack sx={{ gap: 2, p: 2 }} style={{ color: "inherit" }} />', ['spacing']],
  ['@mantine/core', '<Stack style={{ marginTop: "1em", cursor: "pointer" }} />', ['mt']],
  ['@chakra-ui/react', '<Stack css={{ p: 4, _hover: { m: 2 } }} />', ['padding']],
])('%s has its own props for some CSS only', async ([library, jsx, props], { skip }) => {
  requireParts(skip, 'libraries');
  await using checker = await openChecker({ project: LIBRARIES, library });
  const { deductions } = await scoreRubric(checker, {
    'page.tsx': `import { Stack } from '${library}'; export default ${jsx};`,
  });
  expect(deductions.flatMap(({ prop }) => prop ?? [])).toEqual(props);
});
