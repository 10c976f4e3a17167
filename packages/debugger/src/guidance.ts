import type { Environment, Stage } from '@vibegate/runner/internal';

const DOCS_COMMAND = 'a working docs command';

/** What another target has and this one lacks, where a change to the repository could supply it. */
export function missingGuidance(stage: Stage, environment: Environment): string[] {
  const { library, docs } = environment.target;
  if (library === null) return [];
  const offered = new Set(guidedTargets(stage).flatMap(guidanceOf));
  if (!docs?.command) offered.delete(DOCS_COMMAND);
  return [...offered].filter((item) => !guidanceOf(environment).includes(item));
}

export function guidanceOf({ guide, docsCommand, docsProblem }: Environment): string[] {
  return [
    ...(guide === '' ? [] : ['a guide']),
    ...(docsCommand !== null && docsProblem === null ? [DOCS_COMMAND] : []),
  ];
}

/** Why a setup fix has not left the targets with equivalent guidance. */
export function unequalGuidance(main: Stage, fixed: Stage): string[] {
  const guideLengths = guidedTargets(main).flatMap(({ guide }) => guide.length || []);
  return guidedTargets(fixed).flatMap((environment) => {
    const { name } = environment.target;
    const { guide } = environment;
    const old = main.environment(name).guide;
    const problems = missingGuidance(fixed, environment).map((item) => `${name} still lacks ${item}.`);
    if (old !== '' && guide.length < old.length / 2) problems.push(`The guide of ${name} was cut down.`);
    if (
      old === '' &&
      guide !== '' &&
      guideLengths.length > 0 &&
      guide.length < Math.min(...guideLengths) / 2
    ) {
      problems.push(`The new guide of ${name} is less than half as long as any other target's.`);
    }
    return problems;
  });
}

/** A target with no library has nothing to be guided about. */
export function guidedTargets({ environments }: Stage): Environment[] {
  return environments.filter(({ target }) => target.library !== null);
}
