import type { Finding } from '@vibegate/signature';
import type { NightToDebug, NightTrials } from './night-to-debug.ts';
import type { DebuggerSettings } from './settings.ts';

const PROMPT_ID = /^\w[\w.-]{0,99}$/;
const EXPORT_NAME = /^(?![.-])[\p{ID_Continue}$.-]{0,200}$/u;

/**
 * A results branch is untrusted, and two kinds of name on it are more than text: a prompt's id goes into the names of
 * files, and an export's name into the docs command. A target's name needs no check, as only the config's are set up.
 */
export function withCheckedNames(night: NightToDebug, settings: DebuggerSettings): NightToDebug {
  const { examine, branch } = night;
  if (!examine) return night;
  return { ...night, examine: async (main) => check(await examine(main), branch, settings) };
}

function check(night: NightTrials, branch: string, settings: DebuggerSettings): NightTrials {
  const unsafe = night.prompts.find(
    ({ id }) => !PROMPT_ID.test(id) && !settings.prompts.some((each) => each.id === id),
  );
  if (unsafe) {
    throw new Error(
      `Expected the prompt ids on ${branch} to be up to 100 letters, digits, dots, hyphens and underscores, but one is ${JSON.stringify(unsafe.id.slice(0, 120))}. Mend it there. The issue stays open.`,
    );
  }
  return {
    ...night,
    trials: night.trials.map((trial) => ({ ...trial, findings: trial.findings.map(withoutOddName) })),
  };
}

/** An agent can import any string. Quoting is not enough, since a command may quote it again or take it as an option. */
function withoutOddName(finding: Finding): Finding {
  const { about } = finding;
  if (!about || EXPORT_NAME.test(about.name)) return finding;
  return { ...finding, about: { ...about, name: '' } };
}
