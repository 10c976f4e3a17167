import { codeBlock, inlineCode } from '@vibegate/github-io';
import type { Diagnosis, GuideEdit } from '@vibegate/results';
import { CAUSES } from '../diagnosis/causes.ts';
import type { Aim } from '../edits/choose-aim.ts';
import type { Draft } from '../guide/guide-source.ts';
import type { Task } from '../settings.ts';
import type { Crew, Place, Report } from './crew.ts';
import { ruleList } from './task-text.ts';

const SOURCE_FOLDER = 'guide-source/';
const REASON_FILE = 'reason.txt';
const TRIES = 3;
const MOST_EXAMPLES = 20;
const LONGEST_REASON = 500;

interface Brief {
  readonly task: Task;
  readonly draft: Draft;
  readonly guide: string;
  readonly aim: Aim;
  /** The edits for this task that were not kept. */
  readonly failed: readonly GuideEdit[];
}

export interface Proposal {
  readonly draft: Draft;
  readonly reason: string;
}

/**
 * Has a fresh agent edit a copy of the source. The copy is no git worktree of the user's repository, whose files and
 * history would show it the held-out tasks.
 */
export async function proposeEdit(crew: Crew, brief: Brief, place: Place): Promise<Proposal> {
  const given = Object.fromEntries(
    Object.entries(brief.draft).map(([name, text]) => [SOURCE_FOLDER + name, text]),
  );
  const text = tunerTask(crew, brief, Object.keys(given));
  const subject = JSON.stringify([brief.task.prompt, brief.aim.cause]);

  const failed: Report[] = [];
  while (failed.length < TRIES) {
    const report = await crew.do({
      ...place,
      role: 'tuner',
      repetition: failed.length + 1,
      text,
      given,
      subject,
    });
    if (report.outcome === 'completed') return readProposal(report, brief.draft);
    failed.push(report);
    crew.context.log(`  ${report.run}: the tuner did not finish: ${report.reason}`);
  }
  throw crew.outage(`no tuner finished in ${TRIES} tries (the last: ${failed.at(-1)?.reason})`, failed);
}

/** Only the source's own files are taken, whatever else was written. */
function readProposal({ files }: Report, draft: Draft): Proposal {
  return {
    draft: Object.fromEntries(
      Object.entries(draft).map(([name, text]) => [name, files[SOURCE_FOLDER + name] ?? text]),
    ),
    reason: (files[REASON_FILE] ?? files[SOURCE_FOLDER + REASON_FILE] ?? '')
      .replaceAll(/\s+/g, ' ')
      .trim()
      .slice(0, LONGEST_REASON),
  };
}

function tunerTask(
  { environment, settings }: Crew,
  { task, guide, aim, failed }: Brief,
  paths: readonly string[],
): string {
  const { title, remedy } = CAUSES[aim.cause];
  const isGenerated = 'command' in settings.guide;
  const earlier = failed.map(
    ({ diff, judgement }) => `${codeBlock(diff || '(no change)', 'diff')}\n\n${judgement}`,
  );
  return [
    '# Tune the guide',
    `Coding agents get a short guide before they build with \`${environment.target.library}\`. Make one small edit to it, so that they stop making the mistakes below. ${isGenerated ? 'The guide is generated from' : 'The guide is'}:`,
    paths.map((path) => `- ${path}`).join('\n'),
    ...(isGenerated ? ['It now comes out as:', codeBlock(guide, 'markdown')] : []),
    '## What went wrong',
    `Fresh agents had the guide, the docs ${environment.docsFolder === null ? 'command' : 'files'} and this task:`,
    task.prompt.replaceAll(/^/gm, '> '),
    `The cause: ${title}. The remedy: ${remedy}.`,
    examplesOf(aim.diagnoses).join('\n'),
    ...(earlier.length > 0 ? ['## Edits that were tried, and not kept', ...earlier] : []),
    '## Rules',
    ruleList(environment, [
      `Add and remove at most ${settings.maxEditCharacters} characters in all, and keep the guide under ${settings.maxGuideCharacters}.`,
      "Write for any task. An edit that copies this task's wording is refused.",
      'Say nothing of the library that its docs do not bear out.',
      `Write why you made the edit, in one sentence, to \`${REASON_FILE}\` at the project's root. Add or change no other file.`,
    ]),
    '',
  ].join('\n\n');
}

function examplesOf(diagnoses: readonly Diagnosis[]): string[] {
  const signatures = [...new Set(diagnoses.map(({ signature }) => signature))].slice(0, MOST_EXAMPLES);
  return signatures.flatMap((signature) => {
    const all = diagnoses.filter((each) => each.signature === signature);
    return all.slice(0, 1).map(({ evidence, message, because }) => {
      const example = evidence === '' ? '' : `, as in ${inlineCode(evidence)}`;
      return `- ${inlineCode(signature)}, ${all.length === 1 ? 'once' : `${all.length} times`}${example}. ${message.split('\n', 1).join('').slice(0, 300)} ${because}`;
    });
  });
}
