import { parseJestJson } from './jest-json.ts';
import { parseJunit } from './junit.ts';
import { assertTestsFit, ReportError, type ReportedTest } from './reported-test.ts';
import { parseTap } from './tap.ts';

// oxlint-disable-next-line no-control-regex -- A colour code starts with the escape character.
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
const XML_START = /^[ \t]*<(?:\?xml|testsuites?\b)/m;
const JSON_START = /^[ \t]*\{\s*"/m;
const TAP_START = /^(?:TAP version \d|1\.\.\d|(?:not )?ok(?: |$)|Bail out!)/m;

/** Tells the format from the content. `source` says where the text came from, for error messages. */
export function parseReport(text: string, source: string): ReportedTest[] {
  try {
    const tests = parseAnyFormat(text);
    if (tests.length === 0) throw new ReportError('lists no tests. Check that the runner finds them.');
    assertTestsFit(tests.length);
    return tests;
  } catch (error) {
    throw error instanceof ReportError ? new Error(`${source} ${error.message}`, { cause: error }) : error;
  }
}

/** A report taken from standard output often has a package manager's lines around it. */
function parseAnyFormat(text: string): ReportedTest[] {
  if (text.trim() === '') {
    throw new ReportError('is empty. The runner may have crashed: run the tests again.');
  }
  const plain = text.replaceAll(COLOUR_CODE, '');
  const startOf = (pattern: RegExp): number => pattern.exec(plain)?.index ?? Infinity;
  const [xml, json, tap] = [startOf(XML_START), startOf(JSON_START), startOf(TAP_START)];

  if (xml < tap && xml < json) return parseJunit(plain.slice(xml, plain.lastIndexOf('>') + 1).trimStart());
  // No line of a JSON report reads as TAP, so with both present the JSON is something that a test logged.
  if (json < Infinity && (tap === Infinity || (json < tap && plain.includes('"testResults"')))) {
    return parseJestJson(plain.slice(json, plain.lastIndexOf('}') + 1 || undefined));
  }
  if (tap < Infinity) return parseTap(plain);
  throw new ReportError(
    `is not JUnit XML, TAP, or Vitest or Jest JSON: it starts with ${JSON.stringify(plain.trim().slice(0, 60))}. Choose one of those reporters.`,
  );
}
