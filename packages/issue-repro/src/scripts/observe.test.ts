import { expect, test } from 'vitest';
import { normalizeComparison, requestPattern } from '../claim.ts';
import { matchesRequest, observeCommand, observeReply } from './observe.ts';

const REPLY = {
  request: 'GET /',
  status: 409,
  ending: 'answered',
  headers: { etag: 'a' },
  body: '{"error":{"code":500},"items":[null]}',
};

test.each([
  ['HTTP status', '409 Conflict', 500, {}, 'expected'],
  ['json:$.error.code', 409, 500, {}, 'actual'],
  ['json:error.code', 409, '500', {}, 'other'],
  ['json:items[0]', '(absent)', null, {}, 'actual'],
  ['json:items.length', 1, 0, {}, 'expected'],
  ['json:constructor', 1, '(absent)', {}, 'actual'],
  ['json:id', 1, '(absent)', { body: '<h1>Not found</h1>' }, 'nothing'],
  ['header:ETag', 'a', null, {}, 'expected'],
  ['header:Location', '/', null, {}, 'actual'],
  ['header:Location', '/', null, { status: null, ending: 'dropped' }, 'nothing'],
  ['status', 200, '(no reply)', { status: null, ending: 'dropped' }, 'actual'],
  ['status', 200, '(no reply)', { status: 200, ending: 'hung' }, 'actual'],
  ['status', 200, '(no reply)', { status: 200, ending: null }, 'nothing'],
  ['status', 200, 500, { status: 200, ending: null }, 'expected'],
  ['status', 200, 500, { status: null, ending: 'refused' }, 'other'],
  ['body', 'items', '', { body: null }, 'nothing'],
])('%s, expected as %j and said to be %j, with %j shows %s', (observe, expected, actual, reply, shows) => {
  const comparison = normalizeComparison({ observe, expected, actual }, true);
  expect(observeReply(comparison, { ...REPLY, ...reply }).shows).toBe(shows);
});

test.each([
  ['4', '5', 'It is 5.', 'actual'],
  ['4', '5', '15 -5 0.5 5.1', 'other'],
  ['4', '5', 'expected 4, and the bug gives 5', 'other'],
  ['valid', 'invalid', 'invalid', 'actual'],
  ['not found', 'found', 'not found', 'expected'],
  ['found', 'not found', 'not found', 'actual'],
  ['4', '5', 'a.cjs:2\nsum(5, 0)\n^\n\nTypeError: sum is not a function', 'other'],
  ['4', '5', '  File "a.py", line 2, in <module>\n    sum(5, 0)\nTypeError', 'other'],
  ['4', 'No sum', "a.js:2\n  throw new Error('No sum')\n  ^\n\nError: No sum", 'actual'],
  ['4', '5', 'a.js:2\n5', 'actual'],
  ['3', 'is null', 'a.js:3\n  a.b\n    ^\n\nTypeError: a is null\n    at count (a.js:3:16)', 'actual'],
  ['3', '4', 'Error: another\n    at a.js:3:16 {\n}\n\nNode.js v20.3.0', 'other'],
  ['3', '4', 'Traceback\n  File "a.py", line 3, in <module>\nValueError', 'other'],
  ['done', '', 'something', 'other'],
  ['done', '', '\n', 'actual'],
])('with %j expected and %j reported, the output %j shows %s', (expected, actual, output, shows) => {
  const result = { outcome: 'completed', reason: null, output };
  expect(observeCommand({ observe: 'output', expected, actual }, result).shows).toBe(shows);
});

test.each([
  ['errored', 'it exited with status 3', 'actual'],
  ['errored', 'it exited with status 127 (a program was not found)', 'nothing'],
  ['limited', 'it ran for more than 3 s', 'nothing'],
])('a command that %s because %s shows %s', (outcome, reason, shows) => {
  expect(
    observeCommand({ observe: 'exit', expected: 0, actual: 3 }, { outcome, reason, output: '' }).shows,
  ).toBe(shows);
});

test.each([
  ['get http://localhost:4100/tools?page=3', 'GET /tools?size=5&page=3', true],
  ['GET /tools?page=3', 'GET /tools?page=99', false],
  ['GET /tools?page=*', 'GET /tools', false],
  ['GET /tools', 'POST /tools', false],
  ['GET /tools/*', 'GET /tools/7', true],
  ['GET /tools/*', 'GET /tools/7/parts', false],
  ['GET /tools/:id/{part}?q=<text> HTTP/1.1', 'GET /tools/7/2?q=a', true],
  ['GET /tools?q=tape measure', 'GET /tools?q=tape%20measure', true],
  ['GET /café', 'GET /caf%C3%A9', true],
])('whether %s matches %s: %s', (pattern, request, matches) => {
  expect(matchesRequest(requestPattern.parse(pattern), request)).toBe(matches);
});

test.each([
  ['it ran for more than 3 s', 'actual'],
  ['it printed more than 1 MB', 'nothing'],
])('a command that is said to hang, and was stopped because %s, shows %s', (reason, shows) => {
  const comparison = normalizeComparison({ observe: 'exit', expected: 0, actual: '(no exit)' }, false);
  expect(observeCommand(comparison, { outcome: 'limited', reason, output: '' }).shows).toBe(shows);
});

test('a service is never judged by what a script prints', () => {
  expect(() => normalizeComparison({ observe: 'output', expected: 1, actual: 2 }, true)).toThrow(
    /one of status/,
  );
});
