import { readBranches } from '@vibegate/github-io/internal';
import type { FoundNight } from '@vibegate/results';
import { findNights, isNightFile } from '@vibegate/results/internal';

/** The nights on a repository's branches that match the pattern. It throws when there is none. */
export async function readNightBranches(repository: string, pattern: string): Promise<FoundNight[]> {
  const branches = await readBranches(repository, pattern, isNightFile);
  const nights = branches.flatMap(({ branch, files }) => findNights(files, branch));
  if (nights.length > 0) return nights;
  const what =
    branches.length > 0
      ? `no night on ${branches.map(({ branch }) => branch).join(', ')}`
      : `no branch ${pattern}. Fetch it first`;
  throw new Error(`The repository ${repository} has ${what}.`);
}
