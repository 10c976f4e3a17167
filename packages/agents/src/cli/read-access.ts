import type { Driver } from './driver.ts';

export interface AccessOptions {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly passEnv?: readonly string[];
  readonly baseUrl?: string;
}

/** How a program reaches its model. */
export interface Access {
  /** Its keys, and what `passEnv` names. */
  readonly env: Readonly<Record<string, string>>;
  readonly keyVariable: string | undefined;
  readonly baseUrl: string | undefined;
  readonly secrets: readonly string[];
}

const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|HEADERS/i;
/** A switch such as `1` is no secret, and hiding it everywhere would ruin the records. */
const SHORTEST_SECRET = 8;

export function readAccess(driver: Driver, options: AccessOptions): Access {
  const { passEnv = [] } = options;
  const unset = passEnv.filter((name) => options.env[name] === undefined);
  if (unset.length > 0) {
    throw new Error(
      `The agent is to be given ${unset.join(', ')}, but the environment lacks it. Set it, or take it out of passEnv.`,
    );
  }
  const isSet = (name: string): boolean => Boolean(options.env[name]?.trim());
  const keyVariables = driver.keyVariables.filter(isSet);
  const isKeyless = driver.keylessVariables?.some((name) => passEnv.includes(name) && isSet(name));
  if (keyVariables.length === 0 && !isKeyless) throw missingKey(driver);

  const env = Object.fromEntries(
    [...keyVariables, ...passEnv].map((name) => [name, options.env[name] ?? '']),
  );
  const baseUrl = readBaseUrl(driver, options);
  const secrets = [
    ...Object.entries(env).flatMap(([name, value]) => (SECRET_NAME.test(name) ? [value] : [])),
    ...[...Object.values(env), baseUrl ?? ''].map((value) =>
      URL.canParse(value) ? new URL(value).password : '',
    ),
  ].filter((secret) => secret.length >= SHORTEST_SECRET);
  return { env, keyVariable: keyVariables[0], baseUrl, secrets: [...new Set(secrets)] };
}

function missingKey({ id, keyVariables, keylessVariables }: Driver): Error {
  const otherWay = keylessVariables
    ? ` To sign in another way, name ${keylessVariables.join(' or ')} in passEnv, with the variables that go with it.`
    : '';
  return new Error(
    `The ${id} driver needs a key, but the environment has none, and your own login is never used. Set ${keyVariables.join(' or ')}.${otherWay}`,
  );
}

function readBaseUrl({ id, baseUrlVariable }: Driver, { env, baseUrl }: AccessOptions): string | undefined {
  if (baseUrlVariable === null) {
    if (baseUrl === undefined) return undefined;
    throw new Error(`The ${id} driver cannot use another endpoint. Leave the base URL out.`);
  }
  const url = baseUrl ?? (env[baseUrlVariable] || undefined);
  if (url === undefined || (/^https?:\/\//.test(url) && URL.canParse(url))) return url;
  // The value is not shown, since it could hold a key.
  const source = baseUrl === undefined ? baseUrlVariable : 'The base URL';
  throw new Error(`${source} is not an http or https URL. Write it in full, as in "http://localhost:4000".`);
}
