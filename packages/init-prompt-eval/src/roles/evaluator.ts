import { parseJson } from '@vibegate/runs/internal';
import { RUBRIC_POINTS, weighClaims, type RubricClaim, type RubricRule } from '@vibegate/scorer';
import { z } from 'zod';
import type { Task } from '../settings.ts';
import type { Build } from './builder.ts';
import type { Crew, Place, Report } from './crew.ts';
import { ruleList } from './task-text.ts';

const CLAIMS_FILE = 'deductions.json';
const TRIES = 3;

const MEANINGS: Readonly<Record<RubricRule, string>> = {
  'unknown-prop': 'a prop that the component does not have',
  'bad-prop-value': 'a value that the prop does not take',
  'raw-layout': '`<div>`, `<span>` and the like, for layout or wrapping',
  'raw-control': '`<button>`, `<input>` and the like, where the library has a component',
  'inline-style': 'a `style` attribute',
  'hardcoded-color': 'a colour in hex, `rgb()` and the like',
  'hardcoded-pixel': 'a pixel value in styling',
  'class-name': 'a `className` attribute',
  'css-duplicates-prop': 'CSS on a library component that one of its own props would do',
  'wrong-import': 'a module or export that does not exist',
  'non-idiomatic':
    "composition against the library's grain: a component that it has is rebuilt from others, or one is used against its docs",
};

const name = z
  .string()
  .nullish()
  .transform((text) => text || undefined);
const claimList = z.array(
  z.object({
    file: z.string(),
    line: z.coerce.number(),
    rule: z.string(),
    evidence: z.string(),
    reason: z.string().default(''),
    component: name,
    prop: name,
  }),
);

/** Has a fresh agent look for what the rules missed, and counts those of its claims that hold. It never sees the guide. */
export async function evaluate(
  crew: Crew,
  builds: readonly Build[],
  { task, place, group = 1 }: { task: Task; place: Place; group?: number },
): Promise<Build[]> {
  const { environment, settings } = crew;
  if (!settings.evaluator || builds.every(({ graded }) => graded.zeroed !== null)) return [...builds];
  const given = Object.fromEntries(
    builds.flatMap(({ code }, index) =>
      Object.entries(code).map(([path, text]) => [folderOf(index) + path, text]),
    ),
  );
  const text = evaluatorTask(crew, task, builds, Object.keys(given));

  const failed: Report[] = [];
  let problem = '';
  while (failed.length < TRIES) {
    const repetition = (group - 1) * TRIES + failed.length + 1;
    const report = await crew.do({
      ...place,
      role: 'evaluator',
      repetition,
      text,
      given,
      subject: task.prompt,
    });
    const claims = readClaims(report, builds.length);
    if (typeof claims !== 'string') {
      return Promise.all(
        builds.map(async (each, index) => ({
          ...each,
          graded: await weighClaims(
            environment.checker,
            each.code,
            each.graded,
            claims[index] ?? [],
            settings.rubric,
          ),
        })),
      );
    }
    problem = claims;
    failed.push(report);
    crew.context.log(`  ${report.run}: the evaluator ${problem}`);
  }
  throw crew.outage(
    `no evaluator of ${task.id} gave an answer in ${TRIES} tries (the last ${problem})`,
    failed,
  );
}

function folderOf(index: number): string {
  return `attempts/${index + 1}/`;
}

/** The claims on each attempt, or why the answer is no measurement. */
function readClaims({ outcome, reason, files }: Report, attempts: number): RubricClaim[][] | string {
  if (outcome !== 'completed') return `did not finish: ${reason}`;
  const text = files[CLAIMS_FILE];
  if (text === undefined) return `wrote no ${CLAIMS_FILE}`;
  let claims: RubricClaim[];
  try {
    claims = claimList.parse(parseJson(text.trimStart()));
  } catch {
    return `wrote a ${CLAIMS_FILE} that is not a list of deductions`;
  }
  const byAttempt = Array.from({ length: attempts }, (): RubricClaim[] => []);
  for (const claim of claims) {
    const [, number, file = ''] = /(?:^|\/)attempts\/(\d+)\/(.+)$/.exec(claim.file) ?? [];
    const own = byAttempt[Number(number) - 1];
    // Passing over it would clear whichever attempt was meant.
    if (!own) return 'cited a file that is in no attempt';
    own.push({ ...claim, file });
  }
  return byAttempt;
}

function evaluatorTask(
  { environment, settings }: Crew,
  task: Task,
  builds: readonly Build[],
  paths: readonly string[],
): string {
  const points = { ...RUBRIC_POINTS, ...settings.rubric?.points };
  const rubric = Object.entries(MEANINGS)
    .filter(([rule]) => points[rule as RubricRule] !== 0)
    .map(([rule, meaning]) => `- \`${rule}\`: ${meaning}`);
  const counted = builds.flatMap(({ graded }, index) =>
    graded.deductions.map(({ file, line, rule }) => `- ${folderOf(index)}${file}:${line} ${rule}`),
  );
  return `# Evaluate

Other agents were asked to do this with \`${environment.target.library}\`:

${task.prompt.replaceAll(/^/gm, '> ')}

Be their adversary: check their code against the library's docs, and find where it breaks the rubric. Their files:

${paths.map((path) => `- ${path}`).join('\n')}

## The rubric

${rubric.join('\n')}

A program has counted these already, so leave them out:

${counted.join('\n') || 'None.'}

## Your answer

Write \`${CLAIMS_FILE}\` at the project's root: a JSON list with one entry for each occurrence, or \`[]\` if there is none.

\`\`\`json
[{ "file": "${paths[0]}", "line": 1, "rule": "non-idiomatic", "evidence": "text copied from that line", "reason": "one sentence", "component": "the component that is misused, or that should have been used" }]
\`\`\`

## Rules

${ruleList(environment, [
  'Claim only what the docs bear out. Matters of taste, and faults that the rubric does not name, are no deductions.',
  'An entry for `css-duplicates-prop` also names the `prop` that would do.',
  'An entry is dropped if its line does not hold its evidence, or if the types refute it.',
  'Change no other file.',
])}
`;
}
