import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { findBrowser } from './find-browser.ts';

test('the setting comes before VIBEGATE_BROWSER, and that before PATH', () => {
  const PATH = tempFolder({ chromium: '', 'google-chrome': '', first: '', second: '' });
  for (const name of ['google-chrome', 'first', 'second']) chmodSync(join(PATH, name), 0o755);
  expect(findBrowser(join(PATH, 'first'), { PATH, VIBEGATE_BROWSER: 'second' })).toBe(join(PATH, 'first'));
  expect(findBrowser(undefined, { PATH, VIBEGATE_BROWSER: 'second' })).toBe(join(PATH, 'second'));
  expect(findBrowser(undefined, { PATH })).toBe(join(PATH, 'google-chrome'));
  expect(() => findBrowser('absent', { PATH })).toThrow(/browser absent to be a program/);
});

test('without a browser, the error says how to install one', () => {
  expect(() => findBrowser(undefined, { PATH: tempFolder() })).toThrow(/apt install chromium/);
});
