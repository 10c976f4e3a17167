import { expect, test } from 'vitest';
import { findChangedFindings } from './changed-findings.ts';

const night = (...trials) => ({
  trials: trials.map((signatures, index) => ({
    id: `run-${index}`,
    target: 'ui',
    prompt: 'form',
    findings: signatures.map((signature) => ({ signature })),
  })),
});

test('a trial has changed when it gains or loses a signature, however often that is found', () => {
  const before = night(['TS1:a', 'TS1:b'], ['TS1:a', 'TS1:b']);
  const after = night(['TS1:b', 'TS1:a', 'TS1:a'], ['TS1:b', 'TS1:c', 'TS1:c']);
  expect(findChangedFindings(before, after)).toEqual([
    { trial: 'run-1', target: 'ui', prompt: 'form', added: ['TS1:c'], removed: ['TS1:a'] },
  ]);
});
