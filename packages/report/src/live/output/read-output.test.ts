import { expect, test } from 'vitest';
import { readText, ROOT } from '../../../../../testing/folders.ts';
import { readOutput } from './read-output.ts';

function read(text: string | Buffer, window = {}) {
  const bytes = Buffer.from(text);
  const file = { size: bytes.length, read: (start, length) => bytes.subarray(start, start + length) };
  return readOutput(file, { maxBytes: 1e6, maxLines: 1000, ...window });
}
const said = (text: string, window = {}) =>
  read(text, window).entries.map((entry) => `${entry.kind}: ${entry.text}`);
const stream = (name: string) => said(readText(ROOT, `packages/agents/src/testing/streams/${name}.txt`));

test.each(['claude', 'codex', 'gemini', 'opencode'])("%s's events read as calls and words", (program) => {
  const entries = stream(`${program}-completed`);
  expect(entries).toContainEqual(expect.stringMatching(/^tool: .*acme-docs 'Button'/));
  expect(entries).toContainEqual(expect.stringMatching(/^tool: .* <workspace>\/answer\.ts$/));
  expect(entries).toContainEqual(expect.stringMatching(/^(message|piece): It is done\.$/));
  expect(entries.filter((entry) => /"type"|^error/.test(entry))).toEqual([]);
});

test.each(['claude', 'codex', 'gemini', 'opencode'])("%s's failure reads as an error", (program) => {
  const entries = stream(`${program}-401`);
  expect(entries).toContainEqual(expect.stringMatching(/^error: .*(key|authenticat)/is));
  expect(entries).not.toContain('note: Finished');
});

test("Cursor's events read as calls and words", () => {
  expect(stream('cursor-written-not-captured').slice(2)).toEqual([
    'tool: shell acme-docs Button',
    'result: docs of Button',
    'tool: read package.json',
    'result: {}',
    'message: The café page is done.',
    'note: Finished',
  ]);
});

test('JSON that is no known event stays as it is', () => {
  const lines = [
    '{"type":"error","code":3}',
    '{"type":"result","n":1}',
    '{"type":"user","message":null}',
    '{"a":',
    '{}',
  ];
  expect(said(lines.join('\n'))).toEqual(lines.map((line) => `plain: ${line}`));
});

test('colours, CRLF and redrawn progress are cleaned, and blank lines are kept', () => {
  expect(said('\n\u001B[31mred\u001B[0m\r\n\n10%\r90%\n')).toEqual([
    'plain: ',
    'plain: red',
    'plain: ',
    'plain: 90%',
  ]);
});

test('reading on from `next` gives every line once, wherever a write ended', () => {
  const whole = Buffer.from('café\n\n{"type":"init"}\n☃ end');
  for (let cut = 0; cut <= whole.length; cut++) {
    const first = read(whole.subarray(0, cut));
    const kept = first.entries.filter(({ at }) => at < first.next);
    expect([...kept, ...read(whole, { from: first.next }).entries]).toEqual(read(whole).entries);
  }
});

test('a window starts at a line, even that of a long event, and never inside a character', () => {
  const event = JSON.stringify({ type: 'text', part: { text: 'Long.' }, padding: 'x'.repeat(50_000) });
  expect(said(`before\n${event}\n`, { maxBytes: 100 })).toEqual(['message: Long.']);
  expect(read('a\nb\nc\n', { maxLines: 2 })).toMatchObject({ from: 2, next: 6, entries: { length: 2 } });
  expect(said('☃'.repeat(400_000), { maxBytes: 7 })).toEqual(['plain: ☃☃']);
  expect(said('short\n', { from: 99 })).toEqual(['plain: short']);
});
