import type { StoredTrial } from '@vibegate/results';

export function describeTrial(trial: StoredTrial): string {
  return trial.replayed ? `${describeEnding(trial)} (replayed)` : describeEnding(trial);
}

function describeEnding({ outcome, reason, isEmpty, findings }: StoredTrial): string {
  if (outcome !== 'completed') return `${outcome}, ${reason}`;
  if (isEmpty) return 'wrote no code in the entry file';
  return [...new Set(findings.map(({ signature }) => signature))].join(', ') || 'no errors';
}
