import type { BenchStep } from '@vibegate/results';
import type { Anchor } from '@vibegate/signature';
import { MARKER_NOTE } from '../context/lay-out.ts';

interface Situation {
  readonly anchor: Anchor;
  /** How many errors and failing tests there are, the anchor included. */
  readonly failures: number;
  /** Undefined when the workspace holds the whole project. */
  readonly shown: readonly string[] | undefined;
  readonly history: readonly BenchStep[];
}

const RULES = `## Rules

Repair the cause, so that the code does what it was meant to do. When you finish, the compiler and the tests are run for
you, with tests of behaviour that you cannot see. A repair fails if it:

- brings a new error, or breaks behaviour;
- adds a comment that suppresses errors, a \`declare\`, a double cast, or an escape through \`any\`, \`never\` or \`unknown\`;
- adds or changes a tsconfig, a package.json or a test;
- removes an export, or empties or deletes a file.

Edit the files in place, and use nothing outside this folder. ${MARKER_NOTE}
The failure's line number counts those lines too.

If what you can see is not enough, make your best attempt or change nothing, and finish as usual. That counts as having
done the task.`;

const LONGEST_TRANSCRIPT = 60_000;

/** The wording is the same for every strategy, apart from the list of files and the history. It names no strategy. */
export function repairTask({ anchor, failures, shown, history }: Situation): string {
  const sections = [
    'Repair this failure in a TypeScript project.',
    `## The failure\n\n${describeAnchor(anchor)}`,
    ...(failures > 1 ? [`It is one of ${failures} failures, which may have the same cause.`] : []),
    '## The files',
    shown === undefined
      ? 'This folder holds the whole project.'
      : `This folder holds only a part of the project:\n\n${shown.map((path) => `- ${path}`).join('\n')}`,
    RULES,
    ...history.map(describeStep),
  ];
  return `${sections.join('\n\n')}\n`;
}

function describeAnchor({ file, line, column, code, message }: Anchor): string {
  return indent(`${file}:${line}:${column} ${code}: ${message}`);
}

function describeStep({ anchor, transcript, diff }: BenchStep, index: number): string {
  const cut = transcript.length > LONGEST_TRANSCRIPT ? '[…]\n' : '';
  // Half a surrogate pair makes an endpoint refuse the whole request.
  const said = cut + Buffer.from(transcript.slice(-LONGEST_TRANSCRIPT)).toString();
  return [
    `## Your earlier step ${index + 1}`,
    `The failure was:\n\n${describeAnchor(anchor)}`,
    `What you did and said:\n\n${indent(said.trim() || '[nothing]')}`,
    diff === ''
      ? 'You changed nothing.'
      : `Your changes, which the files now hold:\n\n${indent(diff.trimEnd())}`,
  ].join('\n\n');
}

function indent(text: string): string {
  return text.replaceAll(/^(?=.)/gm, '    ');
}
