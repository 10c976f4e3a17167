import type { Agent } from '@vibegate/agents';
import type { DebuggerSettings } from '@vibegate/debugger';
import { checkLedger, requireTracker } from '@vibegate/debugger/internal';
import type { Checkout, Forge } from '@vibegate/github-io';
import { assertMayWrite } from '@vibegate/runner/internal';
import {
  attempt,
  failed,
  failedWith,
  named,
  notChecked,
  ok,
  warning,
  type Check,
  type Log,
  type Result,
} from './check.ts';
import type { ForgeSetup, Setup } from './setup.ts';

interface Context {
  readonly agent: Agent | undefined;
  readonly checkout: Checkout | undefined;
  readonly hasGit: boolean;
  readonly log: Log;
}

const SET_TOKEN = 'Set GITHUB_TOKEN or GH_TOKEN, or run "gh auth login".';

export async function checkForge({ forge, night }: Setup, context: Context): Promise<Check[]> {
  if (!forge) return [];
  if (!context.hasGit) return [named('forge', notChecked('It needs git.'))];
  try {
    const opened = await forge.open({ write: false });
    if (!opened.isReal) return night ? await checkLocal(forge, opened, night.settings) : [];
    context.log(`Asking the forge about ${forge.name}…`);
    const checks = night
      ? await checkForNight(forge, opened, night.settings, context)
      : await checkForIssues(forge, opened);
    const isAnswered = checks.some(({ status }) => status === 'ok');
    return [named('forge-token', checkToken(forge, isAnswered)), ...checks];
  } catch (error) {
    return [named('forge', failedWith(error))];
  }
}

function checkToken(forge: ForgeSetup, isAnswered: boolean): Result {
  if (forge.hasToken) {
    return isAnswered ? ok('The forge accepts it.') : notChecked('There is one, but it needs the forge.');
  }
  return stopsWrites(forge, `There is no token, so a night with --write cannot work. ${SET_TOKEN}`);
}

/** A night without `--write` only prints its writes, and runs all the same. */
function stopsWrites({ checksWrites }: ForgeSetup, message: string): Result {
  return checksWrites ? failed(message) : warning(message);
}

/** The first night gives a local forge whatever it lacks, so only what is there already can be wrong. */
async function checkLocal(
  { name }: ForgeSetup,
  forge: Forge,
  { ledger, tracker }: DebuggerSettings,
): Promise<Check[]> {
  const page = await attempt(async () =>
    (await forge.readWikiPage(ledger.page)) === null
      ? notChecked('There is none yet. The first night starts it.')
      : checkColumns(forge, ledger),
  );
  const readable = await attempt(async () => {
    await listNothing(forge);
    return ok(`The local forge in ${name} is used, so nothing is published.`);
  });
  return [
    named('forge', readable),
    ...(tracker === undefined ? [] : [named('tracker', await checkTracker(forge, tracker))]),
    named('ledger', page),
  ];
}

/** `tune` and `repro` need neither a wiki nor a tracker, and have no check of the token's permissions. */
async function checkForIssues({ name }: ForgeSetup, forge: Forge): Promise<Check[]> {
  const readable = await attempt(async () => {
    await listNothing(forge);
    return ok(`The issues of ${name} can be read.`);
  });
  return [named('forge', readable), named('permissions', notChecked("Only a night's are checked."))];
}

async function checkForNight(
  setup: ForgeSetup,
  forge: Forge,
  { ledger, tracker, library }: DebuggerSettings,
  { agent, checkout }: Context,
): Promise<Check[]> {
  // Side by side, so that a server which is down is waited for once.
  const [access, isReachable] = await Promise.all([
    attempt(async () => {
      await forge.checkAccess?.();
      return ok(`${setup.name} can be read, and has issues and a place for the ledger.`);
    }),
    listNothing(forge).then(
      () => true,
      () => false,
    ),
  ]);
  const hasAccess = access.status === 'ok';
  const blocked = notChecked('It needs the forge.');
  const canRead = hasAccess || isReachable;
  // A forge that has a wrong setting may still have a ledger. If it has none, that setting may be why.
  const columns = canRead ? await checkColumns(forge, ledger) : blocked;
  return [
    named('forge', access),
    ...refuseReplay(forge, agent),
    named('permissions', hasAccess ? await checkPermissions(setup, tracker) : blocked),
    named('tracker', canRead ? await checkTracker(forge, tracker) : blocked),
    named('ledger', hasAccess || columns.status === 'ok' ? columns : blocked),
    named('pushed', canRead ? await checkPushed(setup, forge, library.branch, checkout) : blocked),
  ];
}

function refuseReplay(forge: Forge, agent: Agent | undefined): Check[] {
  try {
    assertMayWrite(forge, agent?.isReplay ?? false);
    return [];
  } catch (error) {
    return [named('replay', failedWith(error))];
  }
}

/** The cheapest read that every forge has. */
function listNothing(forge: Forge): Promise<unknown> {
  return forge.listIssues({ label: 'vibegate-doctor' });
}

async function checkPermissions(setup: ForgeSetup, tracker: number | undefined): Promise<Result> {
  if (!setup.checksWrites) return notChecked('The forge was only read. Add --write to try the token too.');
  if (!setup.hasToken) return notChecked('It needs a token.');
  return attempt(async () => {
    const forge = await setup.open({ write: true });
    await forge.checkAccess?.();
    // A tracker that is missing has a check of its own.
    const issue = await requireTracker(await setup.open({ write: false }), tracker).catch(() => null);
    if (issue) await forge.checkCanComment?.(issue.number);
    return ok('The token may push, and open issues and pull requests.');
  }, 'The token needs write access to contents, issues and pull requests.');
}

function checkTracker(forge: Forge, tracker: number | undefined): Promise<Result> {
  return attempt(
    async () => ok(`API concerns go to issue ${(await requireTracker(forge, tracker)).number}.`),
    tracker === undefined ? undefined : "Correct the config's tracker, or remove it.",
  );
}

async function checkColumns(forge: Forge, ledger: DebuggerSettings['ledger']): Promise<Result> {
  try {
    await checkLedger(forge, ledger);
    return ok(`${forge.wikiPageUrl(ledger.page)} has the tables and their columns.`);
  } catch (error) {
    // A missing page's message ends with the text to give it.
    const isMissing = (error as Error).message.startsWith('There is no ledger');
    return failedWith(
      error,
      isMissing ? undefined : "The page and the config's ledger must agree, so edit either.",
    );
  }
}

async function checkPushed(
  setup: ForgeSetup,
  forge: Forge,
  branch: string,
  checkout: Checkout | undefined,
): Promise<Result> {
  if (!checkout) return notChecked('It needs the repository.');
  return attempt(async () => {
    if (await forge.branchContains?.(branch, checkout)) return ok(`The forge has all of ${branch}.`);
    const message = `${branch} has commits that the forge lacks, so with --write no fix would be tried. Push them.`;
    return stopsWrites(setup, message);
  });
}
