/** The variables that `passEnv` names, which must all be set. */
export function readPassedVariables(
  passEnv: readonly string[],
  env: Readonly<Record<string, string | undefined>>,
): Record<string, string> {
  const unset = passEnv.filter((name) => env[name] === undefined);
  if (unset.length > 0) {
    throw new Error(
      `The agent is to be given ${unset.join(', ')}, but the environment lacks it. Set it, or take it out of passEnv.`,
    );
  }
  return Object.fromEntries(passEnv.map((name) => [name, env[name] ?? '']));
}
