import { expect, test } from 'vitest';
import { chooseAnchor } from './anchor.ts';

const error = (file, line, code, column = 1) => ({ file, line, column, code, message: '' });

test('takes the first preferred error by file, line and code, in whatever order they arrive', () => {
  const wanted = error('b.ts', 9, 'TS2304', 5);
  const errors = [
    error('a.ts', 1, 'TS7006'),
    error('b.ts', 10, 'TS2304'),
    error('b.ts', 9, 'TS2322'),
    wanted,
    error('b.ts', 9, 'TS2304', 6),
    error('c.ts', 1, 'TS2322'),
  ];
  expect(chooseAnchor(errors)).toBe(wanted);
  expect(chooseAnchor(errors.toReversed())).toBe(wanted);
});

test('takes another list of codes, and falls back to any error', () => {
  const errors = [error('a.ts', 1, 'TS18048'), error('a.ts', 1, 'TS7006'), error('b.ts', 1, 'TS2322')];
  expect(chooseAnchor(errors, { prefer: ['TS18048'] })).toBe(errors[0]);
  expect(chooseAnchor(errors, { prefer: [] })).toBe(errors[1]);
});

test('leaves out installed, built and declaration files, but not look-alikes', () => {
  const errors = ['a/node_modules/x.ts', 'dist/x.ts', 'a.d.ts', 'a.d.mts'].map((file) =>
    error(file, 1, 'TS2322'),
  );
  expect(chooseAnchor(errors)).toBeNull();
  expect(chooseAnchor([...errors, error('redist/dist.ts', 1, 'TS1005')])?.file).toBe('redist/dist.ts');
});
