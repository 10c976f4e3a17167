import fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { describe, expect, test } from 'vitest';
import { codeView, textView } from './code-view.ts';
import { diffView } from './diff-view.ts';
import { highlight } from './highlight.ts';
import { intervalChart } from './interval-chart.ts';
import { lineChart } from './line-chart.ts';
import { link } from './link.ts';
import { renderFragment } from './page.ts';
import { shorten } from './shorten.ts';
import { dollars, percent } from './wording.ts';

const textOf = (node) =>
  typeof node === 'string' ? node : (node.value ?? node.children.map(textOf).join(''));
const numbered = (length: number) => Array.from({ length }, (_, index) => `line${index + 1}`).join('\r\n');

describe('text', () => {
  test('loses its colours, and spells out what could hide or reorder it', () => {
    const text = '\u001B[31mred\u001B[0m a\u202Eb\u0000\u0007\tc\r\nd \u{1F468}\u200D\u{1F467} \uD800';
    expect(renderFragment(h('p', { title: 'x\u2066' }, text))).toBe(
      '<p title="x‹U+2066›">red a‹U+202E›b‹U+0000›‹U+0007›\tc\nd \u{1F468}\u200D\u{1F467} ‹U+D800›</p>',
    );
  });

  test('is cut in the middle, visibly and between characters', () => {
    expect(shorten('a😀😀😀😀b', 4)).toBe('a [… 8 characters left out …] b');
    expect(toHtml(textView(`start${'x'.repeat(500)}end`, { label: 'Log', maxLength: 20 }))).toMatch(
      /the middle is left out.*start.*488 characters.*end/,
    );
  });

  test('never rounds to all, or to free', () => {
    expect([percent(0.999), percent(0.29), dollars(0.001), dollars(0)]).toEqual([
      '99%',
      '29%',
      'under $0.01',
      '$0.00',
    ]);
  });
});

describe('a link', () => {
  test.for([
    ['https://forge.example/a b', 'https://forge.example/a%20b'],
    ['/tést folder/#1?.md', 'file:///t%C3%A9st%20folder/%231%3F.md'],
    ['//forge.example/share', 'file:///forge.example/share'],
  ])('leads to %s', ([address, href]) => expect(link(address).properties.href).toBe(href));

  test.for([
    'javascript:alert(1)',
    ' javascript:1//https://a',
    'data:text/html,x',
    'file://host/x',
    'https://',
    'pulls/3',
  ])('is not made of %s', (address) =>
    expect(link(address, 'Issue')).toEqual(h('span', `Issue (${address})`)),
  );
});

describe('code', () => {
  test('is coloured without a character changing', () => {
    const piece = fc.constantFrom(
      '<a',
      '</',
      '>',
      '{',
      '}',
      '`',
      '${',
      '"',
      "'",
      '/*',
      '*/',
      '//',
      '/',
      '\n',
      ' ',
      'const',
      '\\',
      '😀',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const source = pieces.join('');
        expect(
          highlight(source)
            .map((line) => line.map(textOf).join(''))
            .join('\n'),
        ).toBe(source);
      }),
      { seed: 9 },
    );
  });

  test('shows the lines around its mark, and says which', () => {
    const html = toHtml(
      codeView(`\uFEFF${numbered(100)}`, { file: 'a.tsx', mark: { line: 50, note: 'Wrong' }, maxLines: 5 }),
    );
    expect(html.match(/line\d+/g)).toEqual(['line48', 'line49', 'line50', 'line51', 'line52']);
    expect(html).toMatch(
      /lines 48–52 of 100.*<mark class="line" data-line="50">line50\n<\/mark>.{0,40}Wrong/s,
    );
  });

  test('loses the indentation that all of its shown lines share', () => {
    const view = codeView('<a>\n    <b>\n\n      c\n</a>', { file: 'a.md', mark: { line: 3 }, maxLines: 3 });
    expect(textOf(view)).toMatch(/of 5<b>\n\n {2}c\n$/);
  });
});

describe('a diff', () => {
  test('marks the word that changed, and names a file that was only moved', () => {
    const html = toHtml(
      diffView(
        'diff --git a/a.md b/a.md\n--- a/a.md\n+++ b/a.md\n@@ -7 +7 @@\n-Takes a tone.\n+Takes a status.\ndiff --git a/b.md b/c.md\nrename from b.md\nrename to c.md\n',
      ),
    );
    expect(html).toContain('<del class="line" data-line="7">-Takes a <span class="changed">tone</span>.');
    expect(html).toContain('<ins class="line" data-line="7">+Takes a <span class="changed">status</span>.');
    expect(html).toContain('b.md → c.md');
  });

  test('that cannot be read is shown as it came', () => {
    expect(textOf(diffView('not a diff'))).toContain('not a diff');
  });

  test('that was cut keeps the note that says so', () => {
    const diff = '--- a/a.md\n+++ b/a.md\n@@ -1,3 +1,3 @@\n-a\n+b\n[The rest was cut.]\n';
    expect(textOf(diffView(diff))).toMatch(/\+b.*The rest was cut/s);
  });
});

describe('charts', () => {
  const chartOf = (values, positions) =>
    toHtml(
      lineChart({
        label: 'Score',
        stepName: 'Night',
        steps: values.map((_, index) => `n${index}`),
        positions,
        series: [{ name: 'ui', values }],
        domain: [0, 100],
      }),
    );

  test('break a line where there is no value', () => {
    const html = chartOf([100, 50, null, 0, 50]);
    expect(html).toContain('d="M2,0L26,50M74,100L98,50"');
    expect(html).toMatch(/n2<\/th><td[^>]*><span class="unmeasured">no score/);
  });

  test('place steps by their time, and break a line over the ones that were missed', () => {
    expect(chartOf([0, 0, 0, 50, 50], [0, 1, 2, 7, 8])).toContain('d="M2,100L14,100L26,100M86,50L98,50"');
    expect(chartOf([0, 0, 0], [0, 7, 14])).toContain('d="M2,100L50,100L98,100"');
  });

  test('mark a value that stands alone among hundreds', () => {
    const values = Array.from({ length: 400 }, (_, index) => (index === 7 ? 25 : null));
    expect(chartOf(values)).toContain('<svg x="3.68%" y="75.00%">');
  });

  test('draw a dot and its interval in place, and nothing for what was not measured', () => {
    const rows = [
      { label: 'a', value: 5, interval: [-5, 10], text: '+5' },
      { label: 'b', value: null, interval: null, text: 'not compared' },
    ];
    const html = toHtml(intervalChart({ rows, domain: [-10, 10] }));
    expect(html.match(/<circle[^>]*cx="[^"]*"/g)).toEqual(['<circle class="dot" cx="75.00%"']);
    expect(html).toContain('class="interval" x1="25.00%" x2="100.00%"');
  });
});
