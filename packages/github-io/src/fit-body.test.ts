import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { fitBody } from './fit-body.ts';
import { codeBlock, inlineCode } from './quote.ts';

const MARKER = '<!-- `marker` -->';

test('wherever a body is cut, it fits, keeps its marker, and what was quoted stays quoted', async () => {
  const quoted = fc
    .array(fc.constantFrom('@someone', '`', '```', '~~~', '\n', ' ', '😀'), { minLength: 1 })
    .map((parts) => `a${parts.join('')}`);
  const block = fc.oneof(
    quoted.map((text) => codeBlock(text)),
    quoted.map((text) => `- See ${inlineCode(text)} here`),
    quoted.map((text) => `- Item\n\n${codeBlock(text).replaceAll(/^/gm, '  ')}`),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(block, { minLength: 8 }),
      fc.integer({ min: 70, max: 200 }),
      async (blocks, limit) => {
        const body = [MARKER, ...blocks, 'x'.repeat(200)].join('\n\n');
        const fitted = await fitBody(body, limit);
        const tree = fromMarkdown(fitted);
        const prose = JSON.stringify(tree, (_, node) => (/^(inlineC|c)ode$/.test(node?.type) ? null : node));

        expect(fitted.length).toBeLessThanOrEqual(limit);
        expect(fitted.split('\n')[0]).toBe(MARKER);
        expect(Buffer.from(fitted).toString()).toBe(fitted);
        expect(tree.children.at(-1)?.type).toBe('paragraph');
        expect(prose).not.toContain('@');
      },
    ),
    { seed: 6, numRuns: 150 },
  );
});

test('a body that fits is untouched, and a marker is never cut', async () => {
  expect(await fitBody('x'.repeat(65_536))).toHaveLength(65_536);
  expect(await fitBody('x'.repeat(65_537))).toMatch(/^x{65000,}\n\n_The rest was cut/);
  await expect(fitBody(`<!-- ${'x'.repeat(200)} -->`, 100)).rejects.toThrow(/marker, which cannot be cut/);
});
