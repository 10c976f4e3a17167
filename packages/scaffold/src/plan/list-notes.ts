import { CONFIG_FILES, STARTER } from '../locations.ts';
import type { Repository } from '../read/read-repository.ts';
import { isPackedWhole, type Plan, type Wishes } from './plan-scaffold.ts';

/** What could not be found or avoided, and what to do about it. */
export function listNotes(repository: Repository, plan: Plan, wishes: Wishes): string[] {
  const notes = [
    ...(wishes.existing ? aboutKeptConfig(plan, wishes) : aboutNewConfig(repository, plan, wishes)),
    ...(wishes.workflowTemplate === undefined ? [] : aboutWorkflow(plan)),
  ];
  return notes.filter((note) => typeof note === 'string');
}

type Note = string | false | undefined;

function aboutNewConfig(repository: Repository, plan: Plan, { agent, installedAgents }: Wishes): Note[] {
  const { library, checks, author, hasCommits, uncommitted, branch, currentBranch } = repository;
  const { configFile, commands, starter } = plan;
  const others = installedAgents.filter((driver) => driver !== plan.agent.spec);
  return [
    !hasCommits &&
      'The repository has no commits yet. A night builds the library from a commit, so make the first one.',
    hasCommits &&
      uncommitted.length > 0 &&
      `A night will not see what is not committed: ${abridge(uncommitted)}.`,
    hasCommits &&
      currentBranch !== branch &&
      `Nights use ${branch}, and you are on ${currentBranch ?? 'no branch'}. Merge the new files into ${branch}, or set library.branch.`,
    library.docs.pages.length === 0 &&
      `No README or Markdown docs were found. Until docs.files in ${configFile} names some, there is nothing to audit, and a night can score agents but repair no docs.`,
    library.types === 'built' &&
      commands.compile === undefined &&
      `The types of ${library.name} are not committed, and there is no "build" script. Commit them, or set library.build.`,
    plan.test && `To run your tests after each fix, set library.test to "${plan.test}".`,
    !library.isReact &&
      !starter.hasNodeTypes &&
      `@types/node is not among your packages, so agents are told to do without Node's modules. If they need them, install it and add "node" to "types" in ${STARTER}/tsconfig.json.`,
    'vibegate' in library.manifest.dependencies &&
      `vibegate is among the dependencies of ${library.name}, so its users would install it too. Move it to devDependencies.`,
    author === undefined &&
      `Git has no user.name and user.email, so change the made-up author in ${configFile}.`,
    agent === undefined &&
      plan.agent.spec === 'handoff' &&
      'None of claude, codex, gemini and cursor-agent is on the PATH, so the agent is handoff: a night waits while you give each task to an agent yourself.',
    agent === undefined &&
      others.length > 0 &&
      `Also on the PATH: ${others.join(', ').replace('opencode', 'opencode (as opencode:PROVIDER/MODEL)')}. Set agent in ${configFile} to use one.`,
    checks.refusesTypeScript &&
      `The config is JSON, since ${checks.refusesTypeScript} would take ${CONFIG_FILES.typescript} for part of the library, and could fail on it.`,
    checks.formatter && `Run ${checks.formatter} on the new files, if your tests check formatting.`,
    isPackedWhole(repository) &&
      `package.json has no "files", so npm would publish ${configFile}. List it in .npmignore, or add "files".`,
  ];
}

function aboutKeptConfig({ configFile }: Plan, { agent, existing }: Wishes): Note[] {
  return [
    existing?.package === undefined &&
      `${configFile} is kept, though it names no library.package. For a night's keys, move it away, run this again and merge the two.`,
    agent !== undefined &&
      agent !== existing?.agent &&
      `${configFile} is kept, so set its agent to ${agent} yourself.`,
  ];
}

function aboutWorkflow({ agent: { spec, key, npmPackage } }: Plan): Note[] {
  if (spec.startsWith('handoff')) {
    return [
      "The handoff agent cannot work in Actions. Set another in the config, and add its program to the workflow's INSTALL.",
    ];
  }
  return [
    npmPackage === undefined &&
      !spec.startsWith('api:') &&
      `Add the agent's program to the workflow's INSTALL${key ? '' : ", and name its key in the steps' env and in passEnv"}.`,
  ];
}

function abridge(paths: readonly string[]): string {
  return paths.length > 4 ? `${paths.slice(0, 3).join(', ')} and ${paths.length - 3} more` : paths.join(', ');
}
