import { expect, test, vi } from 'vitest';
import { inertJson } from './inert-text.ts';
import { createOutput } from './output.ts';

const TEXT =
  '::stop-commands::x\n \t::error::a\r::add-mask::b ##[group]c \u001B[31mred\u001B[0m\u009B\b std::map';

test('a logged text starts no command in Actions and holds no terminal escape', () => {
  using printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  createOutput({}).log(TEXT);
  expect(printed.mock.calls).toEqual([
    [': :stop-commands::x\n \t: :error::a\n: :add-mask::b ## [group]c red   std::map'],
  ]);
});

test('JSON is made as safe, and keeps its value', () => {
  const json = inertJson([TEXT]);
  expect(JSON.parse(json)).toEqual([TEXT]);
  expect(json).not.toMatch(/##\[|^\s*::|(?!\n)\p{Cc}/mu);
});
