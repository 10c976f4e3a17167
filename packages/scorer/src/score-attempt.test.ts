import { expect, test } from 'vitest';
import { readStyling } from './styling/styling.ts';
import { readCode } from './syntax/code.ts';
import { openScorer, page, rulesOf } from './testing/scoring.ts';

const { checker, score } = await openScorer();

const FLAWED = `import { Toast } from 'ui';
export default function Page({ rows }: { rows: string[] }) {
  return (
    <main style={{ padding: 16, color: 'var(--text)' }}>
      <img src="a.png" />
      {rows.map((row) => (
        <p>
          Row{' '}
          <b>{row}</b>
        </p>
      ))}
      <Toast type="info" />
    </main>
  );
}`;

test.concurrent('each score is 100 less deductions that say where and why', async () => {
  const { checked, scores, deductions } = await score(FLAWED);
  expect(deductions.map((each) => Object.values(each).join(' '))).toEqual([
    'correctness finding 15 page.tsx 12 missing-prop:Toast.body',
    'accessibility image-alt 8 page.tsx 5 <img> has no alt text',
    'codeQuality missing-key 8 page.tsx 7 <p> in a list has no key',
    'efficiency overhead 12.31 page.tsx 1 of 13 units, 2 are styling and 2 are imports and types',
    'maintainability literal-values 30 page.tsx 4 1 of 2 colours and sizes are hard-coded, such as padding: 16',
  ]);
  expect(scores).toEqual({
    correctness: 85,
    accessibility: 92,
    codeQuality: 92,
    efficiency: 88,
    maintainability: 70,
  });
  expect(checked).toEqual(await checker.check({ 'page.tsx': FLAWED }));
});

test.concurrent.each([
  ['one line', FLAWED.replaceAll(/\n\s*/g, ' ').replace("{' '}", '')],
  ['CRLF and a byte order mark', `\uFEFF${FLAWED.replaceAll('\n', '\r\n')}`],
  [
    'comments',
    FLAWED.replace('<img', '{/* <input style={{ color: "#fff" }} /> */}<img') +
      '\n// console.log(1)'.repeat(200),
  ],
])('%s changes no score', async (_, text) => {
  const [plain, changed] = await Promise.all([score(FLAWED), score(text)]);
  expect(changed.scores).toEqual(plain.scores);
});

test.concurrent.each([
  ['no files', {}, [0, 0, 0, 0, 0]],
  ['only comments', '// Later.', [0, 0, 0, 0, 0]],
  ['only CSS', { 'page.css': 'p { display: flex }' }, [0, 0, 0, 0, 0]],
  ['a page that renders nothing', 'export default () => null;', [100, 0, 0, 0, 0]],
  ['a placeholder', 'export default () => <div>To do</div>;', [100, 33, 33, 33, 33]],
  ['a small page', 'export default () => <nav><a href="/">Home</a><hr /></nav>;', [100, 100, 100, 100, 100]],
])('%s earns what it shows', async (_, attempt, expected) => {
  expect(Object.values((await score(attempt)).scores)).toEqual(expected);
});

test.concurrent('flaws are found in every file, JavaScript included', async () => {
  const { deductions } = await score({
    'page.tsx': page(''),
    'logo.jsx': '\nexport default () => <img src="a" />;',
  });
  expect(deductions).toContainEqual(
    expect.objectContaining({ rule: 'image-alt', file: 'logo.jsx', line: 2 }),
  );
});

const CSS = '.a { display: flex; gap: var(--gap); color: #123; padding: 12px }';
const OBJECT = "{ display: 'flex', gap: 'var(--gap)', color: '#123', padding: 12 }";

test.concurrent.each([
  ['utility classes', page(`<p className={cn('flex gap-2', on && 'text-[#123]', { 'p-[12px]': on })} />`)],
  ['props', page('<Box display="flex" gap={2} color="#123" p={{ base: 2, md: "12px" }} />')],
  ['an inline style', page(`<p style={${OBJECT}} />`)],
  [
    'a shared object',
    page('<p style={styles.a} /><p style={styles.a} />', `const styles = { a: ${OBJECT} };`),
  ],
  ['StyleX', page('<p {...stylex.props(styles.a)} />', `const styles = stylex.create({ a: ${OBJECT} });`)],
  [
    'an object in another file',
    {
      'page.tsx': page('<p style={a} />', "import { a } from './a';"),
      'a.ts': `export const a = ${OBJECT};`,
    },
  ],
  ['a CSS file', { 'page.tsx': page('<p className="a" />'), 'a.css': CSS }],
  ['a CSS module', { 'page.tsx': page('<p className={styles.a} />'), 'a.module.css': CSS }],
  ['unclosed CSS', { 'page.tsx': page('<p className="a" />'), 'a.css': CSS.replace('}', '') }],
  ['a style element', page('<style>{css}</style><p className="a" />', `const css = \`${CSS}\`;`)],
  [
    'a tagged template',
    page('<A />', 'const A = styled.p`display: flex; gap: ${gap}; color: #123; padding: 12px`;'),
  ],
])('the same look is the same decisions, written as %s', async (_, attempt) => {
  const files = typeof attempt === 'string' ? { 'page.tsx': attempt } : attempt;
  const { value } = await checker.inspect(files, ({ sources }) => readStyling(readCode(sources), files));
  expect(value.decisions.map(({ kind }) => kind)).toEqual(['other', 'token', 'colour', 'length']);
});

test.concurrent('naming a value, a fallback, zero and a hairline are not hard-coding', async () => {
  const scored = await score({
    'page.tsx': page(
      '<p style={{ color: BRAND, margin: 0, opacity: 0.5 }} /><br /><br />',
      "const BRAND = '#123';",
    ),
    'a.css': 'p { --line: #123; border: 1px solid var(--line, #123); background: url(a.svg#fade) }',
  });
  expect(rulesOf(scored, 'maintainability')).toEqual([]);
});

test.concurrent('code that is cut off anywhere is still scored', async () => {
  const cuts = Array.from({ length: 40 }, (_, index) => FLAWED.slice(0, 60 + index * 7));
  for (const { scores } of await Promise.all(cuts.map(score))) {
    expect(scores.correctness).toBeLessThan(100);
    expect(Object.values(scores).every(Number.isInteger)).toBe(true);
  }
});

test.concurrent.each([
  ['two errors', 'export default [a, b];', 70],
  ['more errors than there are points for', 'export default [a, b, c, d, e, f, g];', 0],
  ['no code, and so no error', '', 0],
])('correctness with %s', async (_, text, expected) => {
  expect((await score(text)).scores.correctness).toBe(expected);
});
