import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactForPublishing } from './internal.ts';

// Put together here, so that no scanner takes this file for a leak.
const tail = 'aB3'.repeat(12);
const pem = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`;

test.each([
  `ghp_${tail}`,
  `github_pat_${tail}_${tail}`,
  `sk-ant-api03-${tail}`,
  `sk-proj-${tail}`,
  `npm_${tail}`,
  `xoxb-${tail}`,
  `AKIA${'A1'.repeat(8)}`,
  `AIza${tail.slice(1)}`,
  `${pem('BEGIN')}\n${tail}\nab==\n${pem('END')}`,
])('a key of a well-known shape is redacted, in text and in JSON: %#', (key) => {
  expect(redactForPublishing(`Use\n${key}.`)).toBe('Use\n[redacted].');
  expect(JSON.parse(redactForPublishing(JSON.stringify([`Use\n${key}`, 'next'])))).toEqual([
    'Use\n[redacted]',
    'next',
  ]);
});

test('ordinary text is left alone', () => {
  const text = `task-${tail} sk-chase-dot-animation-with-a-very-long-name ${'0a'.repeat(20)} ghp_short`;
  expect(redactForPublishing(text, ['', undefined, 'a'])).toBe(text);
});

test('a secret cannot be decoded from what is left of any base64 that held it', () => {
  const secret = 'correct/horse+battery';
  fc.assert(
    fc.property(fc.string(), fc.string(), (before, after) => {
      const parts = redactForPublishing(btoa(before + secret + after), [secret]).split('[redacted]');
      expect(parts).toHaveLength(2);
      expect(parts.join('').length).toBeLessThanOrEqual(((before + after).length * 4) / 3 + 5);
    }),
    { seed: 6 },
  );
  expect(redactForPublishing(`?key=${encodeURIComponent(secret)}`, [secret])).toBe('?key=[redacted]');
});
