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
  /** How the user starts Vibegate there. */
  readonly program: string;
}

const FORGE_NEEDS =
  'set GITHUB_TOKEN, open an issue labelled vibe-test-tracker, and create a wiki page titled "Vibe Test Scores"';

export function listNextSteps(
  repository: Repository,
  plan: Plan,
  wishes: Wishes,
  { toRoot, uncommittedFiles, program }: Situation,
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
  const hasWorkflow = wishes.workflowTemplate !== undefined;
  const hasForge = hasWorkflow && (wishes.existing?.hasGitHub ?? repository.github !== undefined);
  const toAdd = hasCommits
    ? [...new Set(uncommittedFiles.map((path) => word(path.replace(/^(vibegate)\/.*/, '$1'))))]
    : ['--all'];
  const steps: (Step | false)[] = [
    toRoot !== '' && {
      command: `cd ${word(toRoot)}`,
      purpose: "Go to the repository's root, where the config is.",
    },
    prepare !== undefined && {
      command: prepare,
      purpose: 'Get the types, so that the audit can compare more.',
    },
    {
      command: `${program} audit`,
      purpose: 'See where the docs contradict the types. It needs no key, and no commit.',
    },
    toAdd.length > 0 && {
      command: `git add ${toAdd.join(' ')} && git commit -m 'Set up Vibegate'`,
      purpose: `Commit the new files, since a night uses only what is committed on ${branch}.`,
    },
    hasForge && {
      command: null,
      purpose: `${plan.configFile} names GitHub, so ${FORGE_NEEDS}.`,
    },
    { command: `${program} doctor`, purpose: 'Check the set-up.' },
    {
      command: `${program} night --dry-run`,
      purpose: `${PROMPTS_FILE in files ? `Read and edit ${PROMPTS_FILE}, then build` : 'Build'} the library and see the plan. It spends nothing.`,
    },
    {
      command: `${program} night`,
      purpose: `Run a night${agent.key ? `, with ${agent.key} set. The agent's own login is not used` : ''}.`,
    },
    ...(hasWorkflow ? onGitHub(repository, plan, hasForge, program) : []),
  ];
  return steps.filter((step) => step !== false);
}

function onGitHub(
  { github }: Repository,
  { configFile, agent }: Plan,
  hasForge: boolean,
  program: string,
): (Step | false)[] {
  const forge = configFile.endsWith('.json')
    ? `"forge": { "github": "${github ?? 'OWNER/NAME'}" }`
    : `forge: { github: '${github ?? 'OWNER/NAME'}' }`;
  const steps: (Step | false)[] = [
    !hasForge && {
      command: null,
      purpose: `For the workflow, put ${forge} in ${configFile}. Then ${FORGE_NEEDS}.`,
    },
    {
      command: null,
      purpose: `In the repository's settings for Actions, set the variable VIBEGATE_SOURCE${agent.key ? ` and the secret ${agent.key}` : ''}, and allow Actions to create pull requests.`,
    },
    {
      command: `${program} run --dry-run --write`,
      purpose: 'Push, then check that the token may write. It spends and writes nothing.',
    },
  ];
  return steps;
}
