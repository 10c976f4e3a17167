import { readForgeIssue, readIssueFile, reproduceIssue, type ReproReport } from '@vibegate/issue-repro';
import { assertAgentIsSet, openAgentWith } from '../agent/open-agent.ts';
import { openForge } from '../forge/open-forge.ts';
import type { EXIT_STATUS, Output } from '../cli/output.ts';
import { loadRepro } from './load-repro.ts';
import type { ReproFlags } from './register.ts';

export async function reproCommand(given: string, flags: ReproFlags, output: Output): Promise<void> {
  const { write = false } = flags;
  const number = /^#?\d+$/.test(given) ? Number(given.replace('#', '')) : undefined;
  if (write && number === undefined) {
    throw new Error(
      `--write posts on an issue, but ${given} is not an issue's number. Give a number, or leave out --write.`,
    );
  }
  const config = await loadRepro(flags);
  const agent = await openAgentWith(config, flags, output);
  assertAgentIsSet(agent);
  if (config.settings.maxCost !== undefined && agent.reportsCost === false) {
    throw new Error(
      `caps.cost cannot hold, because ${agent.name} reports no cost. Remove the cap, or use another agent.`,
    );
  }
  const { log } = output;
  const source =
    number === undefined
      ? undefined
      : {
          issue: number,
          forge: await openForge(config, { write, log, secrets: agent.secrets, preview: 'none' }),
        };
  const issue = source ? await readForgeIssue(source.forge, source.issue) : await readIssueFile(given);
  const { report, markdown, file } = await reproduceIssue(config.settings, {
    agent,
    issue,
    number,
    destination: write ? source : undefined,
    log,
  });

  const unposted = write
    ? 'Nothing was posted, since there is no verdict.'
    : 'Nothing was posted; add --write.';
  const posted = report.comment === null ? unposted : `Posted at ${report.comment}`;
  output.result(
    { ...report, file },
    [markdown, `Saved in ${file}`, ...(source ? [posted] : [])].join('\n'),
    endingOf(report),
  );
}

/** As for `gate`: a bug that reproduces is the gate saying yes. */
function endingOf({ level, fix }: ReproReport): keyof typeof EXIT_STATUS {
  if (level === null) return 'couldNotWork';
  return level < 3 || fix?.outcome === 'refused' ? 'found' : 'done';
}
