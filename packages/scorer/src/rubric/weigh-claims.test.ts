import { expect, test } from 'vitest';
import { scoreRubric, weighClaims } from '../index.ts';
import { kitPage, openKit } from '../testing/kit.ts';

const checker = await openKit();
const files = {
  'page.tsx': kitPage(
    `<Go variant="solid" label="Order #1042" />
<div style={{ color: '#fff' }}>Use #abc {/* 12px */}</div>
<Link href="#add"
  style={{ color: 'inherit' }} />
<a href="/">Home</a><select />
<Tip position={'left' as any} />
<Stack style={{ gap: 'var(--a)', inlineSize: '9em' }} />`,
    'const Go = Button; document.body.style.top = "12px"; // a <div>',
  ),
};
const score = await scoreRubric(checker, files);
const claim = (rule, line, evidence, more) => ({
  rule,
  file: 'page.tsx',
  line,
  evidence,
  reason: 'Why.',
  ...more,
});
const weigh = (claims, settings) => weighClaims(checker, files, score, claims, settings);

test('a claim that cannot stand is dropped, with the reason', async () => {
  const cases = [
    [claim('ugly', 4, '<Go'), 'no rule "ugly"'],
    [claim('class-name', 4, '<Go'), 'is off'],
    [claim('non-idiomatic', 4, '<Go', { file: 'other.tsx' }), 'no file other.tsx'],
    [claim('non-idiomatic', 5, '<Go'), 'does not hold'],
    [claim('non-idiomatic', 99, '<Go'), 'does not hold'],
    [claim('non-idiomatic', 4, ' '), 'does not hold'],
    [claim('non-idiomatic', 4, '<Go', { component: 'Fab' }), 'has no Fab'],
    [claim('non-idiomatic', 4, '<Go', { prop: 'icon' }), 'Button has no prop icon'],
    [claim('non-idiomatic', 5, '<div'), 'already counted'],
    [claim('unknown-prop', 4, 'variant="solid"'), 'Button has the prop variant'],
    [claim('bad-prop-value', 4, 'variant="solid"'), 'compiles'],
    [claim('wrong-import', 1, "from 'ui'"), 'no wrong import'],
    [claim('hardcoded-color', 4, '#1042'), 'visible text'],
    [claim('hardcoded-color', 5, '#abc'), 'visible text'],
    [claim('hardcoded-color', 6, 'href="#add"'), 'no hard-coded colour'],
    [claim('hardcoded-color', 5, "color: '#fff'"), 'already counted'],
    [claim('hardcoded-pixel', 5, '12px'), 'a comment'],
    [claim('raw-layout', 2, '<div>'), 'a comment'],
    [claim('raw-layout', 8, '<a href'), 'not layout'],
    [claim('raw-control', 5, '<div', { component: 'Button' }), 'already counted'],
    [claim('raw-control', 8, '<select', { component: 'Select' }), 'no component for this <select>'],
    [claim('inline-style', 6, '<Link'), 'sets no style'],
    [claim('css-duplicates-prop', 7, 'color', { prop: 'color' }), 'no prop color of its own'],
    [claim('css-duplicates-prop', 10, '<Stack', { prop: 'gap' }), 'already counted'],
  ];
  const result = await weigh(
    cases.map(([each]) => each),
    { points: { 'class-name': 0 } },
  );
  expect(result.dropped).toEqual(
    cases.map(([each, reason]) => ({ claim: each, reason: expect.stringContaining(reason) })),
  );
  expect(result.score).toBe(score.score);
});

test("what the rules missed is added once, at the settings' price, under a stable signature", async () => {
  const claims = [
    claim('non-idiomatic', 4, '<Go   variant', { component: 'Go', file: './page.tsx', points: 50 }),
    claim('hardcoded-pixel', 2, 'top = "12px"'),
    claim('raw-control', 8, '<a href="/">', { component: 'Link' }),
    claim('bad-prop-value', 9, "position={'left' as any}"),
    claim('css-duplicates-prop', 10, 'inlineSize', { prop: 'maxWidth' }),
  ];
  const result = await weigh([...claims, ...claims], { points: { 'non-idiomatic': 1 } });
  expect(
    result.deductions
      .filter(({ source }) => source === 'evaluator')
      .map(({ signature, points }) => [signature, points]),
  ).toEqual([
    ['rubric:non-idiomatic:Button', 1],
    ['rubric:hardcoded-pixel', 3],
    ['rubric:raw-control:a', 5],
    ['bad-prop-value:Tip.position', 3],
    ['rubric:css-duplicates-prop:Stack.maxWidth', 8],
  ]);
  expect(result.dropped.map(({ reason }) => reason)).toEqual(claims.map(() => 'it is already counted'));
  expect(result.score).toBe(score.score - 20);
});

const tall = {
  'page.tsx': kitPage(
    `<Button
  variant="ghost"
  onClick={() => paint('#123456')}
  label="Go"
/>
<Stack style={styles} className={className} />
<Stack style={{ gap: '1em' }} />
{/* <Tip> */}`,
    'const styles = {}, className = "a", paint = (_: string) => {};',
  ),
};
const tallScore = await scoreRubric(checker, tall);
const outcomes = async (...claims) => {
  const { deductions, dropped } = await weighClaims(checker, tall, tallScore, claims);
  return [
    ...deductions
      .filter(({ source }) => source === 'evaluator')
      .map(({ line, evidence }) => `${line} ${evidence}`),
    ...dropped.map(({ reason }) => reason),
  ];
};

test('a loose quote stands, and is cited as and where the code has it', async () => {
  const cases = [
    [claim('non-idiomatic', 4, '<Button variant="ghost"'), '4 <Button'],
    [claim('non-idiomatic', 4, '`<Button ... label="Go" />`'), '4 <Button'],
    [claim('non-idiomatic', 4, '<Button>', { component: '<Link>', prop: 'variant' }), '4 <Button'],
    [claim('non-idiomatic', 4, "variant = 'ghost'", { file: '/tmp/answer/page.tsx' }), '5 variant="ghost"'],
    [claim('hardcoded-color', 4, `<Button variant="ghost" onClick={() => paint('#123456')}`), '6 #123456'],
  ];
  expect(await Promise.all(cases.map(([each]) => outcomes(each)))).toEqual(cases.map(([, kept]) => [kept]));
});

test('a misquote, a comment and a second bill for one fault do not stand', async () => {
  const cases = [
    [claim('non-idiomatic', 4, '<Button variant="solid"'), 'does not hold'],
    [claim('non-idiomatic', 4, '<Butt'), 'does not hold'],
    [claim('non-idiomatic', 4, '...'), 'does not hold'],
    [claim('non-idiomatic', 4, '<Stack'), 'does not hold'],
    [claim('non-idiomatic', 11, '<Tip>'), 'a comment'],
    [claim('inline-style', 2, 'const styles = {'), 'sets no style'],
    [claim('class-name', 2, 'className = "a"'), 'sets no class'],
    [claim('css-duplicates-prop', 10, "gap: '1em'", { prop: 'padding' }), 'already counted'],
  ];
  expect(await outcomes(...cases.map(([each]) => each))).toEqual(
    cases.map(([, reason]) => expect.stringContaining(reason)),
  );
  expect(
    await outcomes(
      claim('hardcoded-color', 6, "paint('#123456"),
      claim('hardcoded-color', 6, "#123456')"),
      claim('non-idiomatic', 4, '<Button'),
      claim('non-idiomatic', 5, 'variant="ghost"'),
    ),
  ).toEqual(['6 #123456', '4 <Button', 'it is already counted', 'it is already counted']);
});
