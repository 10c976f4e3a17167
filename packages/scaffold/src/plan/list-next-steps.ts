import { PROMPTS_FILE } from '../locations.ts';
import type { Repository } from '../read/read-repository.ts';
import type { Plan, Wishes } from './plan-scaffold.ts';
import { allOf, inFolder, word } from './shell.ts';

export interface Step {
  /** Null for what is not done in a shell. */
  readonly command: string | null;
  readonly purpose: string;
}

interface Situation {
  /** The way from the user's folder to the repository's root. */
  readonly toRoot: string;
  readonly uncommittedFiles: readonly string[];
}

export function listNextSteps(
  repository: Repository,
  plan: Plan,
  wishes: Wishes,
  { toRoot, uncommittedFiles }: Situation,
): Step[] {
  const { library, hasCommits, branch } = repository;
  const { commands, starter, agent, files } = plan;
  const isUnbuilt = [library, ...commands.siblings].some(({ types }) => types === 'unbuilt');
  const hasDependencies = Object.keys(library.manifest.dependencies).length > 0;
  const needsInstall = !library.isInstalled && (isUnbuilt || hasDependencies);
  const prepare = allOf(
    needsInstall && inFolder(library.installFolder, `${library.manager.name} install`),
    isUnbuilt && commands.compile,
    !wishes.existing && starter.install,
  );
  const toAdd = hasCommits
    ? [...new Set(uncommittedFiles.map((path) => word(path.replace(/^(vibegate)\/.*/, '$1'))))]
    : ['--all'];
  const steps: (Step | false)[] = [
    toRoot !== '' && {
      command: `cd ${word(toRoot)}`,
      purpose: "Go to the repository's root, where the config is.",
    },
    prepare !== undefined && { command: prepare, purpose: 'Get the types that the audit needs.' },
    {
      command: 'vibegate audit',
      purpose: 'See where the docs contradict the types. It needs no key, and no commit.',
    },
    toAdd.length > 0 && {
      command: `git add ${toAdd.join(' ')} && git commit -m 'Set up Vibegate'`,
      purpose: `Commit the new files, since a night uses only what is committed on ${branch}.`,
    },
    { command: 'vibegate doctor', purpose: 'Check the set-up.' },
    {
      command: 'vibegate night --dry-run',
      purpose: `${PROMPTS_FILE in files ? `Read and edit ${PROMPTS_FILE}, then build` : 'Build'} the library and see the plan. It spends nothing.`,
    },
    {
      command: 'vibegate night',
      purpose: `Run a night${agent.key ? `, with ${agent.key} set. The agent's own login is not used` : ''}.`,
    },
    ...(wishes.workflowTemplate === undefined ? [] : onGitHub(repository, plan, wishes)),
  ];
  return steps.filter((step) => step !== false);
}

function onGitHub(
  { github }: Repository,
  { configFile, agent }: Plan,
  { existing }: Wishes,
): (Step | false)[] {
  const hasForge = existing ? existing.hasGitHub : github !== undefined;
  const forge = configFile.endsWith('.json')
    ? `"forge": { "github": "${github ?? 'OWNER/NAME'}" }`
    : `forge: { github: '${github ?? 'OWNER/NAME'}' }`;
  const steps: (Step | false)[] = [
    !hasForge && { command: null, purpose: `For the workflow, put ${forge} in ${configFile}.` },
    {
      command: null,
      purpose: `In the repository's settings for Actions, set the variable VIBEGATE_SOURCE${agent.key ? ` and the secret ${agent.key}` : ''}, and allow Actions to create pull requests.`,
    },
    {
      command: 'vibegate run --dry-run --write',
      purpose:
        'Push, then check the token, the tracker issue and the wiki page. Nights need them once the config names GitHub.',
    },
  ];
  return steps;
}
