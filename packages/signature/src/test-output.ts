import type { Anchor } from './anchor.ts';
import { formatSignature } from './signature.ts';

export interface TestReport {
  /** The names of the tests that ran and passed, each after those of its suites. */
  readonly passed: readonly string[];
  readonly failures: readonly TestFailure[];
}

export interface TestFailure extends Anchor {
  /** `test:NAME`. */
  readonly signature: string;
}

export interface TestedProject {
  /** The absolute path at which the command ran. */
  readonly root: string;
  /** From the root. Only these can be an anchor. */
  readonly files: readonly string[];
  /** Stands for the test when the command failed and its output names none. */
  readonly command: { readonly line: string; readonly hasFailed: boolean };
}

interface TestPoint {
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** The YAML block after it, without its indent. */
  readonly details: readonly string[];
  /** What the tests printed since the point before. */
  readonly printed: readonly string[];
}

type Place = Pick<Anchor, 'file' | 'line' | 'column'>;

const POINT = /^( *)(not )?ok \d+(?: -)? (.*?)(?: (?<!\\)# *(.*?))?(?: \{)?$/;
const FRAME = /^\s*(at|❯) .*(:\d+:\d+\)?( \{)?|\(<anonymous>\)|\(index \d+\))$/;
const NOISE = /^Node\.js v\d|^node:internal\/|^\s*(duration_ms|Duration|Start at|Time:)\s/;
const TIMING = / +\(?\d+(\.\d+)? ?m?s\)?$/;
const LONGEST_MESSAGE = 4000;

/**
 * Reads TAP test by test, and any other output as one failure. A failure is anchored at its innermost stack frame in the
 * project. The messages hold neither the root nor timings, so that they are the same on every run.
 */
export function readTestOutput(output: string, { root, files, command }: TestedProject): TestReport {
  const lines = withoutRoot(output, root).split(/\r?\n/);
  const points = readPoints(lines);
  const fail = (name: string, said: readonly string[], clues: readonly string[]): TestFailure => ({
    ...(clues.map((line) => findPlace(line, files)).find(Boolean) ?? guessPlace(name, files)),
    code: 'test',
    message: shorten([`${name} failed.`, ...withoutNoise(said, files)].join('\n').trim()),
    signature: formatSignature({ kind: 'other', prefix: 'test', subject: name }),
  });

  const failures = points
    .filter(
      ({ status, details }) => status === 'failed' && !details.includes("failureType: 'subtestsFailed'"),
    )
    .map(({ name, details, printed }) => {
      // Node reports a file that could not be loaded as one test, and the cause as what the file printed.
      const crash = details.some((line) => line.startsWith('exitCode:')) ? printed : [];
      const frames = readField(details, 'stack').map((line) => `  at ${line.replace(/^at /, '')}`);
      const error = readField(details, 'error');
      const said = crash.length > 0 ? crash : [...(error.length > 0 ? error : details), ...frames];
      return fail(name, said, [...said, ...details]);
    });
  if (command.hasFailed && failures.length === 0) failures.push(fail(command.line, lines, lines));
  return { passed: points.filter(({ status }) => status === 'passed').map(({ name }) => name), failures };
}

function withoutRoot(output: string, root: string): string {
  const decoded = output.replaceAll(/file:\/\/(\/[^\s')]*)/g, (_, path: string) => {
    try {
      return decodeURIComponent(path);
    } catch {
      return path;
    }
  });
  return decoded.replaceAll(`${root}/`, '').replaceAll(root, '.');
}

function readPoints(lines: readonly string[]): TestPoint[] {
  const points: TestPoint[] = [];
  let suites: { indent: number; name: string }[] = [];
  let printed: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const [, depth = '', title] = /^( *)# Subtest: (.*)$/.exec(line) ?? [];
    const [, indent = '', not, name, directive = ''] = POINT.exec(line) ?? [];
    if (title !== undefined) {
      suites = [
        ...suites.filter((each) => each.indent < depth.length),
        { indent: depth.length, name: title },
      ];
    } else if (name === undefined) {
      if (/^ *# /.test(line)) printed.push(line.replace(/^ *# /, ''));
    } else {
      const [, margin] = /^( +)---$/.exec(lines[index + 1] ?? '') ?? [];
      const end = margin === undefined ? -1 : lines.indexOf(`${margin}...`, index);
      const path = [...suites.filter((each) => each.indent < indent.length).map((each) => each.name), name];
      points.push({
        name: path.join(' > ').replaceAll(/\\([#\\])/g, '$1'),
        status: /^(skip|todo)/i.test(directive) ? 'skipped' : not ? 'failed' : 'passed',
        details: end === -1 ? [] : lines.slice(index + 2, end).map((each) => each.slice(margin?.length)),
        printed,
      });
      printed = [];
      index = Math.max(index, end);
    }
  }
  return points;
}

function readField(details: readonly string[], key: string): string[] {
  const start = details.findIndex((line) => line.startsWith(`${key}:`));
  if (start === -1) return [];
  const value = details[start]?.slice(key.length + 1).trim() ?? '';
  if (!/^([|>][+-]?)?$/.test(value)) return [value.replace(/^(['"`])(.*)\1$/, '$2')];
  const rest = details.slice(start + 1);
  const end = rest.findIndex((line) => /^\S/.test(line));
  return (end === -1 ? rest : rest.slice(0, end)).map((line) => line.slice(2));
}

function findPlace(text: string, files: readonly string[]): Place | undefined {
  const [, before = '', line, column] = /^(.*?):(\d+):(\d+)/.exec(text) ?? [];
  const [file] = files
    .filter((path) => before.endsWith(path) && /(^|[\s('"])(\.\/)?$/.test(before.slice(0, -path.length)))
    .toSorted((left, right) => right.length - left.length);
  return file === undefined ? undefined : { file, line: Number(line), column: Number(column) };
}

/** With no frame to go by: a file that the name holds, or else the first test. */
function guessPlace(name: string, files: readonly string[]): Place {
  const code = files.filter((path) => /\.[cm]?[jt]sx?$/.test(path)).toSorted();
  const file =
    code.find((path) => name.includes(path)) ??
    code.find((path) => /(^|[./])(tests?|spec)[./]/.test(path)) ??
    code[0];
  return { file: file ?? '', line: 1, column: 1 };
}

function withoutNoise(lines: readonly string[], files: readonly string[]): string[] {
  const isForeignFrame = (line: string): boolean => FRAME.test(line) && !findPlace(line, files);
  return lines
    .filter((line) => !NOISE.test(line) && !isForeignFrame(line))
    .map((line) => (/^\s*[✔✖✓×▶❯]/.test(line) ? line.replace(TIMING, '') : line));
}

/** Keeps both ends, where a runner names the test and gives the error. */
function shorten(text: string): string {
  const half = LONGEST_MESSAGE / 2;
  return text.length > LONGEST_MESSAGE ? `${text.slice(0, half)}\n[…]\n${text.slice(-half)}` : text;
}
