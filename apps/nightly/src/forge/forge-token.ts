export const FORGE_TOKEN = /^(GITHUB|GH)_(ENTERPRISE_)?TOKEN$/;

const withheld: Record<string, string | undefined> = {};

/** Takes the token out of the environment, so that no child process or thread inherits it, whoever starts one. */
export function withholdForgeToken(): void {
  for (const name of Object.keys(process.env).filter((each) => FORGE_TOKEN.test(each))) {
    withheld[name] = process.env[name];
    delete process.env[name];
  }
}

/** The variables that were taken out, for the forge alone. */
export function withheldTokens(): Readonly<Record<string, string | undefined>> {
  return withheld;
}
