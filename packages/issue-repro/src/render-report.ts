import { ABSENT, type Value } from './claim.ts';
import { block, cell, inline } from './quote.ts';
import type { ReproReport } from './report.ts';
import type { JudgedVariation } from './scripts/judge-variations.ts';
import { SCRIPTS_FOLDER } from './scripts/read-variations.ts';
import type { ScriptRun } from './scripts/run-script.ts';
import { isAlwaysRight, isSteady } from './verdict.ts';

type Place = 'file' | 'comment' | 'pull-request';

const MOST_LINES = 12;
const MOST_EXCHANGES = 5;
const STANDINGS = {
  context: 'Context only',
  'thrown-out': 'Thrown out',
  unmeasured: 'Not measured',
} as const;
const SUBJECTS: Readonly<Record<string, string>> = {
  status: 'the HTTP status',
  header: 'the header',
  json: 'the JSON value',
  body: 'the body',
  output: 'the output',
  exit: 'the exit status',
};
const ENDINGS = {
  answered: '',
  dropped: '(the service dropped the connection)',
  refused: '(the service had stopped listening)',
  hung: '(no whole reply came within the time limit)',
} as const;

/** Every part has a bound, so that the whole fits in a comment. Only the `file` can link to what lies beside it. */
export function renderReport(report: ReproReport, place: Place): string {
  const { issue, commit, agent, analysis, variations, cause, fix, pullRequest, problems, screenshots } =
    report;
  const { observe, request, expected, actual } = analysis.claim;
  const verb = isText(observe) ? 'hold' : 'be';
  const subject = `${describe(observe, inline)}${request === null ? '' : ` of ${inline(request)}`}`;
  const screenshot = (name: string): string =>
    place === 'file'
      ? `![screenshot](../screenshots/${Buffer.from(name).toString('hex').replaceAll(/../g, escapeByte)})`
      : `${inline(name, 100)}, in the run's folder`;
  return `${[
    `## ${headline(report)}`,
    `${issue.title === '' ? 'The report' : inline(issue.title)} was tried at commit ${inline(commit.slice(0, 12))} by ${inline(agent)}. Code ran the agent's scripts again in fresh clones, and the verdict rests on those runs alone.`,
    ...(report.replayed
      ? ['**Replayed from recordings.** The scripts ran now, and the agent wrote them earlier.']
      : []),
    `**The claim**, as the agent read it before seeing the project: ${subject} should ${verb} ${inline(show(expected, observe))}, but the reporter got ${inline(show(actual, observe))}.`,
    `**What to do next.** ${nextStep(report, place)}${caution(report)}`,
    ...section('Variations', variations.length > 0 && table(variations, observe)),
    ...section(
      `${report.level === 0 ? 'What may explain the report' : 'Likely cause'} (the agent's opinion)`,
      cause &&
        `${inline(`${cause.file}:${cause.line}`)} exists at this commit, and reads ${inline(cause.text)}.${cause.explanation && `\n\n${block(wrap(cause.explanation), 1000)}`}`,
    ),
    ...section(
      `Fix: ${fix?.outcome.replace('-', ' ')}`,
      fix &&
        [
          fix.outcome === 'refused' ? block(wrap(fix.reason), 1500) : fix.reason,
          fix.paths.length > 0 && `It changes ${inline(fix.paths.join(', '))}.`,
        ]
          .filter(Boolean)
          .join('\n\n'),
    ),
    ...section(
      'Pull request',
      pullRequest &&
        `${link(pullRequest.url)}${pullRequest.isNew ? '' : ' is from an earlier run, and was left as it is.'}`,
    ),
    ...section('What could not be used', list(problems.map((problem) => inline(problem)))),
    ...section('Screenshots (taken by the agent)', list(screenshots.map(screenshot))),
    ...section('The scripts and what they saw', variations.length > 0 && howToRun(report, place)),
    ...variations.flatMap((variation, index) => details(report, variation, index)),
  ].join('\n\n')}\n`;
}

function headline({ level, verdict }: ReproReport): string {
  return level === null ? 'No verdict: nothing was measured' : `Verdict ${level} of 5: ${verdict}`;
}

function nextStep({ level, fix, pullRequest }: ReproReport, place: Place): string {
  if (place === 'pull-request') return 'Review this draft, then mark it as ready or close it.';
  if (fix?.outcome === 'validated') {
    return pullRequest
      ? 'Review the pull request below.'
      : "Review the patch, `reports/fix.diff` in the run's folder, and take it with `git apply`.";
  }
  if (level === null) {
    return "No script showed the bug, and the report's own steps were not measured, so this says nothing about the bug. See why below, then run again or try it yourself.";
  }
  return [
    'The project did what the reporter expected. Show them what was seen below, and ask for their version, settings and exact steps before you close the issue.',
    'The bug did not show, but the first script did not clearly see what the reporter expected either. Check below that it follows the report, and whether what it saw is right.',
    'Treat it as a real bug that depends on timing or chance. Run the script many times to see it.',
    'Treat it as a bug, if the expected value is what you intend. Start from a script below, and keep it as a test.',
    'Treat it as a bug, if the expected value is what you intend. Check the cited line, and keep a script below as a test.',
  ][Math.min(level, 4)] as string;
}

/** A sighting that does not count may still be the bug, if the claim names the wrong request. */
function caution({ level, variations, analysis: { claim } }: ReproReport): string {
  const numbers = variations.flatMap(({ observe, standing, runs }, index) =>
    observe === claim.observe &&
    standing !== 'thrown-out' &&
    runs.some(({ shows, hasActual }) => shows === 'actual' || hasActual)
      ? [index + 1]
      : [],
  );
  return (level ?? 0) < 2 && numbers.length > 0
    ? ` Read variation ${numbers.join(' and ')} first: a wrong value was seen there, in a way that does not count.`
    : '';
}

function table(variations: readonly JudgedVariation[], claimed: string): string {
  const rows = variations.map((variation, index) => {
    const { input, script, observe, expected, actual, runs } = variation;
    const seen = runs.map((run) => {
      if (run.shows === 'nothing') return 'nothing';
      // A long text is quoted below, and here only the part that was looked for.
      return cell(show(run.shows === 'other' ? run.observed : variation[run.shows], observe));
    });
    const observed = [...new Set(seen)]
      .slice(0, 3)
      .map((each) => `${each} in ${seen.filter((other) => other === each).length} of ${runs.length} runs`);
    return [
      index + 1,
      `${cell(input || script)}${observe === claimed ? '' : `, looking at ${describe(observe, cell)}`}`,
      cell(show(expected, observe)),
      cell(show(actual, observe)),
      observed.join(', '),
      result(variation),
    ];
  });
  const heading = ['No.', 'Input', 'Expected', 'If the report is right', 'Observed', 'Result'];
  return [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function result(variation: JudgedVariation): string {
  const { standing, reason, runs } = variation;
  if (standing !== 'counted') return `${STANDINGS[standing]}: ${cell(reason ?? '')}`;
  if (isSteady(variation)) return '**Shows the bug**';
  if (runs.some(({ shows }) => shows === 'actual')) return '**Sometimes shows the bug**';
  return isAlwaysRight(variation) ? 'As expected' : 'Neither value';
}

function describe(observe: string, quote: (text: string) => string): string {
  const [kind = '', ...name] = observe.split(':');
  return `${SUBJECTS[kind]}${name.length === 0 ? '' : ` ${quote(name.join(':'))}`}`;
}

function howToRun({ commands: { setup, start } }: ReproReport, place: Place): string {
  return [
    'They are model-written, so read them first.',
    place === 'file'
      ? `Copy \`${SCRIPTS_FOLDER}\` from beside this file into a clone at that commit.`
      : `Save them in \`${SCRIPTS_FOLDER}\` in a clone at that commit.`,
    setup !== null && `Run ${inline(setup)}.`,
    start !== null &&
      `Before each script, start the service anew with ${inline(start)}, with \`PORT\` exported as a free port.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function details(
  { scripts, commands }: ReproReport,
  { script, input, command, observe, runs }: JudgedVariation,
  index: number,
): string[] {
  const run = runs.find(({ shows }) => shows === 'actual') ?? runs[0];
  const hasFailed = run?.exchanges?.some(
    ({ status, ending }) => ending !== 'answered' || Number(status) >= 500,
  );
  const printed = (who: string, text = ''): string[] => [
    `What the ${who} printed:`,
    block(`${text.length > 900 ? '…' : ''}${text.slice(-900).trim()}` || '(nothing)', 1000),
  ];
  return [
    `#### ${index + 1}. ${inline(input || script, 120)}`,
    inline(`${commands.start === null ? '' : 'SERVICE_URL=http://127.0.0.1:$PORT '}${command}`),
    block((scripts[script] ?? '').trim(), 2500),
    ...(run?.exchanges?.length
      ? ['Its requests and the replies:', block(evidence(run, observe), 2000)]
      : printed('script', run?.output)),
    ...(hasFailed && run?.serviceOutput ? printed('service', run.serviceOutput) : []),
  ];
}

function evidence({ exchanges = [], judged = 0 }: ScriptRun, observe: string): string {
  const first = Math.max(0, judged + 1 - MOST_EXCHANGES);
  const header = /^header:(.*)/.exec(observe)?.[1] ?? '';
  const shown = exchanges.slice(first, first + MOST_EXCHANGES).map((exchange, index) => {
    const { request, requestBody, status, ending, headers, body } = exchange;
    const isJudged = first + index === judged;
    const reply = [
      status,
      isJudged && Object.hasOwn(headers, header) && cut(`${header}: ${headers[header]}`, 150),
      cut(body, isJudged ? 400 : 100),
      ending === null ? '(not finished)' : ENDINGS[ending],
    ];
    return [
      ['>', cut(request, 100), cut(requestBody, 100), isJudged && exchanges.length > 1 && '  [judged]'],
      ['<', ...reply],
    ]
      .map((parts) => parts.filter(Boolean).join(' '))
      .join('\n');
  });
  const others = exchanges.length - shown.length;
  return [...shown, ...(others > 0 ? [`(and ${others} more, in report.json)`] : [])].join('\n');
}

function cut(text: string | null, longest: number): string {
  const line = text?.replaceAll(/\s*\n\s*/g, ' ') ?? '';
  return line.length > longest ? `${line.slice(0, longest)}…` : line;
}

/** A forge does not wrap the lines of a code block. */
function wrap(text: string): string {
  return text.replaceAll(/(?=.{101})(.{1,100}) /g, '$1\n');
}

function section(heading: string, text: string | false | null): string[] {
  return text ? [`### ${heading}`, text] : [];
}

function list(items: readonly string[]): string {
  const rest = items.length > MOST_LINES ? [`and ${items.length - MOST_LINES} more`] : [];
  return [...items.slice(0, MOST_LINES), ...rest].map((item) => `- ${item}`).join('\n');
}

/** On a local forge the address is a path on this machine. */
function link(url: string): string {
  return /^https?:\/\/\S+$/.test(url) ? url : inline(url.split('/').slice(-3).join('/'));
}

function escapeByte(hex: string): string {
  const character = String.fromCharCode(Number.parseInt(hex, 16));
  return /[\w./-]/.test(character) ? character : `%${hex}`;
}

function isText(observe: string): boolean {
  return observe === 'output' || observe === 'body';
}

/** In JSON, "500" and 500 differ. */
function show(value: Value, observe: string): string {
  const isPlain =
    typeof value === 'string' && value !== '' && (!observe.startsWith('json:') || value === ABSENT);
  return isPlain ? value : JSON.stringify(value);
}
