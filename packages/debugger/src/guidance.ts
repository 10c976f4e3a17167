import type { Environment, Stage } from '@vibegate/runner';

/** What another target has and this one lacks. A target with no library has nothing to be guided about. */
export function missingGuidance(stage: Stage, environment: Environment): string[] {
  if (environment.target.library === null) return [];
  const offered = stage.environments.filter(({ target }) => target.library !== null).flatMap(guidanceOf);
  return [...new Set(offered)].filter((item) => !guidanceOf(environment).includes(item));
}

export function guidanceOf({ hasGuide, docsProblem }: Environment): string[] {
  return [...(hasGuide ? ['a guide'] : []), ...(docsProblem === null ? ['a working docs command'] : [])];
}
