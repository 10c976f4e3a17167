import { codeBlock } from '@vibegate/github-io';
import type { FixPlan } from './fix-plan.ts';
import { guidedTargets, missingGuidance } from './guidance.ts';
import type { Investigation } from './investigation.ts';
import { joinBlocks } from './markdown.ts';

/** The fixer is told the errors but not the prompts, so that it repairs the docs and cannot plant an answer. */
export function fixerTask(
  { settings, main }: Investigation,
  plan: FixPlan,
  setbacks: readonly string[],
): string {
  const errors = plan.failures.map(({ failure }) =>
    codeBlock(`${failure.signature}\n${failure.example.message}`),
  );
  return joinBlocks([
    '# Task',
    `This is the repository of \`${settings.library.package}\`. ${plan.title}. Coding agents keep making these errors:`,
    ...new Set(errors),
    plan.kind === 'docs' ? describeDrifts(plan) : describeGaps(main),
    '## Rules',
    [
      `- Change only files that match ${settings.allowedPaths.map((glob) => `\`${glob}\``).join(', ')}.`,
      "- Never change the library's source or types. The types are right by definition.",
      "- Document the library, not the tasks that agents are tested on: a hint for one of those is refused, and shown with `…` for the task's words.",
      '- To send agents from one export to another, name both in one sentence: "Use B instead of A."',
      '- Make the smallest change that is complete, and leave it uncommitted.',
      '- Do not use the network, install anything or build: the library is rebuilt and tested for you.',
    ].join('\n'),
    ...(setbacks.length > 0
      ? ['## Earlier attempts, all undone', ...setbacks.map((setback) => codeBlock(setback))]
      : []),
  ]);
}

function describeDrifts({ failures }: FixPlan): string {
  const drifts = failures.flatMap(({ failure: { docs } }) => (docs.status === 'compared' ? docs.drifts : []));
  const lines = new Set(
    drifts.map(
      ({ reason, quote, file }) =>
        `- ${reason}${quote ? ` ${file ? 'It reads' : 'They print'}: ${quote.replace(/^- /, '')}` : ''}`,
    ),
  );
  const mentions = [...new Set(failures.flatMap(({ failure }) => failure.docs.mentions ?? []))];
  return joinBlocks([
    `## Where the docs contradict the types\n\nMend every one of these at its source:\n\n${[...lines].join('\n')}`,
    ...(mentions.length > 0
      ? [
          `The same mistake may be in places that no compiler can check, such as ${mentions.join(', ')}. Mend it there too.`,
        ]
      : []),
  ]).trimEnd();
}

function describeGaps(main: Investigation['main']): string {
  const lines = guidedTargets(main).map((environment) => {
    const { name, project, guide, docs, setup } = environment.target;
    const missing = missingGuidance(main, environment);
    return [
      `- ${name}, in \`${project}\`, ${missing.length > 0 ? `lacks ${missing.join(' and ')}` : 'lacks nothing'}.`,
      `Its guide belongs at \`${project}/${guide}\`.`,
      docs?.command && `Its docs command is \`${docs.command}\`.`,
      docs?.files && 'Its docs are files.',
      setup && `It is set up by \`${setup}\`.`,
    ]
      .filter(Boolean)
      .join(' ');
  });
  return `## The targets\n\nEvery target must end with guidance of the same kind and depth, and none with less than it has:\n\n${lines.join('\n')}`;
}
