import type { StoredTrial } from '@vibegate/results';

export function describeTrial(trial: StoredTrial): string {
  return trial.replayed ? `${describeEnding(trial)} (replayed)` : describeEnding(trial);
}

function describeEnding({ outcome, reason, isEmpty, findings, isUnrendered }: StoredTrial): string {
  if (outcome !== 'completed') return `${outcome}, ${reason}`;
  if (isEmpty) return 'wrote no code in the entry file';
  const signatures = [...new Set(findings.map(({ signature }) => signature))].join(', ');
  return isUnrendered
    ? `${signatures || 'no compiler errors'}; not rendered: ${reason}`
    : signatures || 'no errors';
}
