import { readPassedVariables } from '../passed-variables.ts';
import { findSecrets } from '../secrets.ts';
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

export function readAccess(driver: Driver, options: AccessOptions): Access {
  const { passEnv = [] } = options;
  const passed = readPassedVariables(passEnv, options.env);
  const isSet = (name: string): boolean => Boolean(options.env[name]?.trim());
  const keyVariables = driver.keyVariables.filter(isSet);
  const isKeyless = driver.keylessVariables?.some((name) => passEnv.includes(name) && isSet(name));
  if (keyVariables.length === 0 && !isKeyless) throw missingKey(driver);

  const env = { ...readPassedVariables(keyVariables, options.env), ...passed };
  const baseUrl = readBaseUrl(driver, options);
  const secrets = findSecrets({ ...env, ENDPOINT_URL: baseUrl });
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
