import type { StoredNight } from './night.ts';

/** The targets that asked for no interface. Their scored trials have no accessibility, though no browser failed them. */
export function findPlainTargets({ targets, trials }: StoredNight): string[] {
  return targets
    .map(({ name }) => name)
    .filter((name) => {
      const scored = trials.filter(({ target, scores }) => target === name && scores);
      return (
        scored.length > 0 &&
        scored.every(({ scores, isUnrendered }) => !isUnrendered && scores?.['accessibility'] === undefined)
      );
    });
}

/** Which scores do not apply to which target, in sentences. Earlier nights did score maintainability. */
export function describeUnscored(night: StoredNight): string[] {
  return findPlainTargets(night).map((name) => {
    const hasMaintainability = night.trials.some(
      ({ target, scores }) => target === name && scores?.['maintainability'] !== undefined,
    );
    return `${hasMaintainability ? 'Accessibility was' : 'Accessibility and maintainability were'} not scored for ${name}: its entry is a .ts file, with no interface to judge.`;
  });
}
