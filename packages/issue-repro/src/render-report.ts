import type { Value } from './claim.ts';
import { block, cell, inline } from './quote.ts';
import type { ReproReport } from './report.ts';
import type { JudgedVariation } from './scripts/judge-variations.ts';
import { SCRIPTS_FOLDER } from './scripts/read-variations.ts';
import type { ScriptRun } from './scripts/run-script.ts';

type Place = 'file' | 'comment' | 'pull-request';

const MOST_LINES = 12;
const STANDINGS = {
  counted: 'yes',
  context: 'context only',
  'thrown-out': 'thrown out',
  unmeasured: 'not measured',
} as const;

/** Every part has a bound, so that the whole fits in a comment. Only the `file` can link to what lies beside it. */
export function renderReport(report: ReproReport, place: Place): string {
  const { issue, commit, agent, analysis, variations, cause, fix, pullRequest, problems, screenshots } =
    report;
  const { observe, request, expected, actual } = analysis.claim;
  const subject = `${inline(observe)}${request === null ? '' : ` of ${inline(request)}`}`;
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
    `**The claim**, as the agent read it before seeing the project: ${subject} should be ${inline(show(expected))}, and is ${inline(show(actual))}.`,
    `**What to do next.** ${nextStep(report, place)}`,
    ...section('Variations', variations.length > 0 && table(variations)),
    ...section(
      "Likely cause (the agent's opinion)",
      cause &&
        `${inline(`${cause.file}:${cause.line}`)} exists at this commit, and reads ${inline(cause.text)}.\n\n${block(cause.explanation, 1000)}`,
    ),
    ...section(
      `Fix: ${fix?.outcome.replace('-', ' ')}`,
      fix &&
        [
          fix.outcome === 'refused' ? block(fix.reason, 1500) : fix.reason,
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
    ...section('The scripts', variations.length > 0 && howToRun(report, place)),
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
    return 'No script measured what the report claims, so this says nothing about the bug. See why below, then run again or try it yourself.';
  }
  return [
    'The project did what the reporter expected. Show them what was seen below, and ask for their version, settings and exact steps before you close the issue.',
    'The scripts saw neither what the reporter got nor what they expected. Check below that the scripts follow the report, and whether what they saw is right.',
    'Treat it as a real bug that depends on timing or chance. Run the script many times to see it.',
    'Treat it as a bug, if the expected value is what you intend. Start from a script below, and keep it as a test.',
    'Treat it as a bug, if the expected value is what you intend. Check the cited line, and keep a script below as a test.',
  ][Math.min(level, 4)] as string;
}

function table(variations: readonly JudgedVariation[]): string {
  const rows = variations.map(
    ({ input, script, observe, expected, actual, runs, standing, reason }, index) => {
      const seen = runs.map((run) => (run.shows === 'nothing' ? 'nothing' : cell(show(run.observed))));
      const observed = [...new Set(seen)]
        .slice(0, 3)
        .map((each) => `${each} in ${seen.filter((other) => other === each).length} of ${runs.length}`);
      const counts = `${STANDINGS[standing]}${reason === null ? '' : `: ${cell(reason)}`}`;
      return [
        index + 1,
        cell(input || script),
        cell(observe),
        cell(show(expected)),
        cell(show(actual)),
        observed.join(', '),
        counts,
      ];
    },
  );
  const heading = ['No.', 'Input', 'Looks at', 'Expected', 'Said to be', 'Observed', 'Counts'];
  return [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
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
  { script, command, runs }: JudgedVariation,
  index: number,
): string[] {
  const run = runs.find(({ shows }) => shows === 'actual') ?? runs[0];
  return [
    `#### ${index + 1}. ${inline(`${commands.start === null ? '' : 'SERVICE_URL=http://127.0.0.1:$PORT '}${command}`)}`,
    block(scripts[script] ?? '', 2500),
    ...(run
      ? [run.exchanges?.length ? 'What code recorded:' : 'What it printed:', block(evidence(run), 1500)]
      : []),
  ];
}

function evidence({ exchanges = [], judged = 0, output }: ScriptRun): string {
  if (exchanges.length === 0) return output.slice(-1400) || '(nothing)';
  const first = Math.max(0, judged - 2);
  const shown = exchanges.slice(first, judged + 1).map(({ request, requestBody, status, body }, index) => {
    const isJudged = first + index === judged;
    return (
      `> ${request.slice(0, 150)} ${requestBody?.slice(0, 100) ?? ''}`.trim() +
      `\n< ${status ?? 'no reply'} ${body?.slice(0, isJudged ? 500 : 150) ?? ''}`
    );
  });
  const others = exchanges.length - shown.length;
  return [...shown, ...(others > 0 ? [`(and ${others} more, in report.json)`] : [])].join('\n');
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

function show(value: Value): string {
  return typeof value === 'string' && value !== '' && !/^(-?[\d.]+|true|false|null)$/.test(value)
    ? value
    : JSON.stringify(value);
}
