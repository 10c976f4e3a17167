import { expect, test } from 'vitest';
import { codeBlock, inlineCode } from './index.ts';

test('a fence is longer than any run of backticks inside it', () => {
  expect(codeBlock('````\nfixes #1 @name')).toBe('`````text\n````\nfixes #1 @name\n`````');
});

test('inline code stays on one line and cannot be closed from inside', () => {
  expect(inlineCode('a`\n@name')).toBe('`` a` @name ``');
});
