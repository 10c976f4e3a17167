import type { AstryxNight, AstryxTarget } from '@vibegate/results';
import type { Stage } from '@vibegate/runner/internal';
import type { NightToDebug, NightTrials } from './night-to-debug.ts';
import type { DebuggerSettings } from './settings.ts';
import { attemptsOfAstryxNight, describeGaps } from './triage/attempts.ts';

// An id ends up in the names of recordings, and these come from a branch.
const SAFE_ID = /^\w[\w.-]*$/;

/** Astryx's scores stand as it recorded them. Its targets are matched to the config's by name. */
export function fromAstryxNight(
  night: AstryxNight,
  branch: string,
  settings: DebuggerSettings,
): NightToDebug {
  const isDebugged = ({ name }: AstryxTarget): boolean =>
    settings.targets.some((each) => each.subject && each.name === name);
  const debugged = night.targets.filter(isDebugged);
  assertUsable(night, branch, debugged);

  const passedOver = night.targets
    .filter((target) => target.subject && !isDebugged(target) && hasRecord(target))
    .map(
      ({ name }) =>
        `${name}: the config has no subject target of this name, so its errors were not looked at.`,
    );
  const examine = async (main: Stage): Promise<NightTrials> => {
    const { attempts, notMeasured } = await attemptsOfAstryxNight(night, (target) =>
      isDebugged(target) ? main.environment(target.name).checker : undefined,
    );
    const kept = night.prompts.filter(({ id }) => SAFE_ID.test(id));
    return {
      targets: debugged.map(({ name }) => ({ name, subject: true })),
      prompts: [...kept, ...settings.prompts.filter(({ id }) => !kept.some((each) => each.id === id))],
      trials: attempts.map((attempt) => ({
        outcome: 'completed',
        isEmpty: false,
        uses: [],
        masked: [],
        ...attempt,
      })),
      notMeasured,
    };
  };
  return {
    branch,
    replayed: false,
    scores: night.targets,
    notMeasured: [...describeGaps(night), ...passedOver],
    examine: debugged.some(hasRecord) ? examine : null,
  };
}

/** A row on the ledger is for good, so it is not written from a night that is damaged or has nothing to say. */
function assertUsable(
  { damaged, targets }: AstryxNight,
  branch: string,
  debugged: readonly AstryxTarget[],
): void {
  const refuse = (problem: string): never => {
    throw new Error(`The night in ${branch} cannot be debugged, so its issue stays open: ${problem}.`);
  };
  if (damaged.length > 0) refuse(damaged.map(({ path, reason }) => `${path} ${reason}`).join('; '));
  if (debugged.length === 0) {
    refuse(
      `none of its targets (${targets.map(({ name }) => name).join(', ')}) is a subject target of the config`,
    );
  }
  if (!debugged.some((target) => target.overall !== null || hasRecord(target))) {
    refuse(`it has no score, code or record of errors for ${debugged.map(({ name }) => name).join(' or ')}`);
  }
}

function hasRecord({ attempts }: AstryxTarget): boolean {
  return attempts.some(({ code, errors }) => code !== null || errors !== null);
}
