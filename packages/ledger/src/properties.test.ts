import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendRow, checkPage, readTable } from './index.ts';
import { splitLines } from './lines.ts';
import { parseMarkdown } from './markdown.ts';
import { parseOutline } from './outline.ts';
import { parsePage } from './parse-page.ts';
import { HEAD, tablesByRemark } from './testing/pages.ts';

fc.configureGlobal({ seed: 20_260_301, numRuns: 100 });

const joined = (pieces, separator, maxLength) =>
  fc.array(pieces, { maxLength, size: 'max' }).map((all) => all.join(separator));

const awkwardText = joined(
  fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...'|\\`*_[]()<>&~#!:@.-" \n\r\taé', '&amp;', '<b>', '[^1]') },
    { weight: 2, arbitrary: fc.constantFrom('https://example.com/', 'www.example.com', 'a@example.com') },
    fc.fullUnicode().filter((character) => !'\0%'.includes(character)),
  ),
  '',
  10,
);
// In an address, Markdown reads `&amp;` as `&`.
const link = fc.record({
  text: awkwardText,
  url: awkwardText.map((path) => `https://example.com/${path.replaceAll(';', '')}`),
});
const cell = fc.oneof(awkwardText, link, fc.double({ min: 0, max: 100, noNaN: true }), fc.constant(null));

const otherBlocks = joined(
  fc.constantFrom(
    'Some *text* | with a pipe.  ',
    '- a list\n  - nested',
    `\`\`\`\n${HEAD}| a | 1 |\n\`\`\``,
    `<!--\n${HEAD}-->`,
    '### Other\n\n|Date|Ours|\n|:-:|-|\n|2027-01-01|1|',
    '> a quote',
  ),
  '\n\n',
  3,
);

const ROW_STYLES = [
  (cells) => `| ${cells.join(' | ')} |`,
  (cells) => `|${cells.join('|')}|`,
  (cells) => cells.join(' | '),
  (cells) => `  | ${cells.map((text) => text.padEnd(12)).join(' | ')} |  `,
];

/** A ledger as a person might keep it, cut at the point where a new row belongs. */
const ledger = fc
  .record({
    above: otherBlocks,
    below: otherBlocks,
    header: fc.constantFrom(['Date', 'Ours'], ['**DATE**', '_ours_']),
    style: fc.constantFrom(...ROW_STYLES),
    spell: fc.constantFrom(
      (day) => `2026-01-0${day}`,
      (day) => `Jan ${day}, 2026`,
    ),
    rowCount: fc.nat(6),
    isNewestFirst: fc.boolean(),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    mark: fc.constantFrom('', '\uFEFF'),
    hasFinalNewline: fc.boolean(),
  })
  .map(({ above, below, header, style, spell, rowCount, isNewestFirst, newline, mark, hasFinalNewline }) => {
    const rows = Array.from({ length: rowCount }, (_, index) => style([spell(index + 1), '90']));
    const [before, after] = isNewestFirst && rowCount > 1 ? [[], rows.toReversed()] : [rows, []];
    const head = [above, '', '## Overall', style(header), style([':--', '--:']), ...before].join('\n');
    const tail = ['', ...after, ...(below ? ['', below] : []), ...(hasFinalNewline ? [''] : [])].join('\n');
    return { head: mark + head.replaceAll('\n', newline), tail: tail.replaceAll('\n', newline), newline };
  });

const LINES = [
  '',
  '',
  '## Overall',
  'text',
  '```',
  '<!--',
  '| a --> | b |',
  '> | a | b |',
  '- item',
  '---',
  '===',
];
const ROWS = [
  '| a | b |',
  '| 03/04/2026 | `|` |',
  'a | b',
  'a | </pre>',
  '| a <br> |',
  '|',
  '||',
  '| \\\\| b \\|',
  '  | c |',
  '    | d | e |',
];
const jumble = joined(
  fc.oneof(
    fc.constantFrom(...LINES, '| - | - |', '[a]: b|c', '<!a', '<pre>', '# a | b'),
    fc.constant(HEAD.trimEnd()),
    joined(fc.constantFrom(...ROWS), '\n', 5),
    joined(fc.constant('| x | y |'), '\n', 5),
  ),
  '\n',
  8,
);

const append = (page, Ours) => appendRow(page, { table: 'Overall', row: { Date: '2026-02-01', Ours } });

test('an append adds one line in the right place and keeps every other byte, and a second changes nothing', () => {
  fc.assert(
    fc.property(ledger, cell, ({ head, tail, newline }, value) => {
      const { text } = append(head + tail, value);
      const added = text.slice(head.length + newline.length, text.length - tail.length);
      expect(text).toBe(head + newline + added + tail);
      expect(added).toMatch(/^\| 2026-02-01 \| [^\r\n]* \|$/);
      expect(append(text, value)).toStrictEqual({ text, changed: false });
    }),
  );
});

test('any text reads back as itself, on one line', () => {
  const tidy = (text) => text.replaceAll(/\s+/g, ' ').trim();
  fc.assert(
    fc.property(awkwardText, (value) => {
      const { text } = append(HEAD, `${value}x`);
      const [[, [, shown, ...extra]]] = tablesByRemark(text);
      expect([tidy(shown), extra]).toEqual([tidy(`${value}x`), []]);
      expect(tidy(readTable(text, { table: 'Overall' }).rows[0].Ours)).toBe(tidy(`${value}x`));
    }),
    { numRuns: 200 },
  );
});

test('any link leads where it was meant to', () => {
  fc.assert(
    fc.property(link, (value) => {
      const [row] = readTable(append(HEAD, value).text, { table: 'Overall' }).rows;
      expect(decodeURIComponent(row.Ours.url)).toBe(value.url);
    }),
  );
});

test('a fix undoes any blank lines among the rows', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('', '\n', ' \n\n')),
      fc.constantFrom(...ROW_STYLES),
      otherBlocks,
      (gaps, style, below) => {
        const rows = gaps.map((_, index) => `${style([`2026-01-${index + 1}`, '90'])}\n`);
        const page = (body) => `${HEAD}${body.join('')}\n${below}`;
        const { text, problems } = checkPage(page(rows.map((row, index) => gaps[index] + row)), {
          fix: true,
        });
        expect([text, problems]).toEqual([page(rows), []]);
      },
    ),
  );
});

test('hiding rows from remark changes neither the blocks nor the cells that it finds', () => {
  fc.assert(
    fc.property(jumble, (text) => {
      const blocks = parseOutline(splitLines(text)).map(({ node, firstLine }) => [node.type, firstLine]);
      expect(blocks).toEqual(parseMarkdown(text).map((node) => [node.type, node.position.start.line]));

      const { tables, readCells } = parsePage(text);
      const expected = tablesByRemark(text);
      for (const [index, { rows }] of tables.entries()) {
        const cells = rows
          .filter((row) => !row.isCutOff)
          .map((row) => readCells(row.cells).map((each) => each.text));
        expect(cells).toEqual(expected[index].slice(1, cells.length + 1));
      }
    }),
    { numRuns: 200 },
  );
});

test('any page gives a result that loses no line, or an error of our own', () => {
  const filledLines = (text) => text.split(/\r\n|\n|\r/).filter((line) => line.trim() !== '');
  const edits = [
    (page) => append(page, 91).text.replace(/\| 2026-02-01 \| 91 \|.*/, ''),
    (page) => checkPage(page, { fix: true }).text,
    (page) => readTable(page, { table: 'Overall' }) && page,
  ];
  fc.assert(
    fc.property(fc.oneof(jumble, awkwardText), fc.constantFrom(...edits), (page, edit) => {
      let text = page;
      try {
        text = edit(page);
      } catch (error) {
        if (!/^(?:Expected|The (?:table|date)) /.test(error.message)) throw error;
      }
      expect(filledLines(text)).toEqual(filledLines(page));
    }),
    { numRuns: 200 },
  );
});
