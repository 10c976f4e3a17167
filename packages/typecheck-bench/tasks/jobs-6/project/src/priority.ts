export type Priority = 'urgent' | 'normal' | 'bulk';

interface Ranked {
  id: number;
  priority: Priority;
}

const RANK: Record<Priority, number> = { urgent: 0, normal: 1, bulk: 2 };

/** Sorts what should run sooner to the front. Equals run in the order that they came. */
export function byUrgency(a: Ranked, b: Ranked): number {
  return RANK[b.priority] - RANK[a.priority] || a.id - b.id;
}
