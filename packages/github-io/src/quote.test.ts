import { expect, test } from 'vitest';
import { codeBlock, inlineCode } from './index.ts';

test('a fence is longer than any run of backticks inside it', () => {
  expect(codeBlock('````\nfixes #1 @name')).toBe('`````text\n````\nfixes #1 @name\n`````');
});

test('inline code stays on one line and cannot be closed from inside', () => {
  expect(inlineCode('a`\n@name')).toBe('`` a` @name ``');
});

test('empty text is a whole span, and no fence grows with its text', () => {
  expect(inlineCode('')).toBe('` `');
  for (const quote of [inlineCode, codeBlock]) expect(quote('`'.repeat(300))).not.toMatch(/`{34}/);
});
