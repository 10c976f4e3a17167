import { git } from '../git.ts';
import type { Remote } from '../remote-branch.ts';
import type { Site } from './options.ts';
import { RETRY_PAUSES_MS } from './retry.ts';

const PASSING_FAULT =
  /(error:|HTTP) (5\d\d|429|408)\b|RPC failed; curl|Empty reply|reset by peer|Failed to connect|Could not resolve host|timed out|too slow|early EOF/i;
const REFUSED = /(error:|HTTP) 40[13]\b|Authentication failed|could not read Username/i;

/** An address that git reaches with the token. `beforeWrite` is awaited before each push, and refuses by throwing. */
export function connectGit(site: Site, remote: string, beforeWrite: () => Promise<void>): Required<Remote> {
  return {
    remote,
    async connection(args, cwd) {
      for (let attempt = 0; ; attempt += 1) {
        if (args[0] !== 'fetch' && args[0] !== 'ls-remote') await beforeWrite();
        const outcome = await git(args, { cwd, env: variablesFor(site, remote) }).catch(
          (error: Error) => error,
        );
        if (typeof outcome === 'string') return outcome;

        const message = site.outgoing.redact(outcome.message);
        const pauseMs = RETRY_PAUSES_MS[attempt];
        if (pauseMs === undefined || !PASSING_FAULT.test(message)) {
          throw new Error(message + adviceFor(message, args));
        }
        // Even a push can be repeated: if it landed, git finds nothing to send.
        site.log(`Trying again in ${pauseMs / 1000} s: ${message}`);
        await site.clock.sleep(pauseMs);
      }
    },
  };
}

/** The token is in the environment of git alone, and git is kept from starting any program of the user's. */
function variablesFor({ token, requestTimeoutMs }: Site, remote: string): Record<string, string | undefined> {
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  // With the whole address in their names, these win over the user's settings for the host.
  const settings = [
    ['credential.helper', ''],
    [`url.${remote}.insteadOf`, remote],
    [`url.${remote}.pushInsteadOf`, remote],
    [`http.${remote}.followRedirects`, 'false'],
    [`http.${remote}.lowSpeedLimit`, '1'],
    [`http.${remote}.lowSpeedTime`, String(Math.ceil((requestTimeoutMs * 4) / 1000))],
    [`http.${remote}.extraHeader`, ''],
    ...(token === undefined ? [] : [[`http.${remote}.extraHeader`, `Authorization: Basic ${basic}`]]),
  ];
  const first = Number(process.env['GIT_CONFIG_COUNT']) || 0;
  const unwanted = Object.keys(process.env).filter((name) =>
    /^GIT_(TRACE|CURL_VERBOSE|CONFIG_PARAMETERS)/.test(name),
  );
  return {
    ...Object.fromEntries(unwanted.map((name) => [name, undefined])),
    GIT_TRACE2: '0',
    GIT_TRACE2_EVENT: '0',
    GIT_TRACE2_PERF: '0',
    GIT_ASKPASS: '',
    GIT_ALLOW_PROTOCOL: 'http:https',
    GIT_CONFIG_COUNT: String(first + settings.length),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${first + index}`, key],
        [`GIT_CONFIG_VALUE_${first + index}`, value],
      ]),
    ),
  };
}

function adviceFor(message: string, [command]: readonly string[]): string {
  if (REFUSED.test(message)) {
    const level = command === 'push' ? 'write' : 'read';
    return `\nUse a token that has the permission "contents: ${level}", for an account with ${level} access to the repository.`;
  }
  if (/error: 30\d\b/.test(message)) {
    return '\nRedirects are not followed. If the repository has moved, configure where it is now.';
  }
  if (/protected branch|rule violations/i.test(message)) {
    return '\nThe branch is protected. Let the token push to it, or choose another branch.';
  }
  return '';
}
