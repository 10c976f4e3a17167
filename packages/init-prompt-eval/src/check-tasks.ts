import { namesComponent } from '@vibegate/runner/internal';
import { agentsPerScoring } from './run-loop.ts';
import type { TuneSettings } from './settings.ts';

export function assertTasksAreSound(settings: TuneSettings): void {
  const { tasks, heldOut, caps } = settings;
  if (tasks.length === 0) throw new Error('There is no task to tune on.');
  const all = [...tasks, ...heldOut];
  const wording = (text: string): string =>
    text
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
  for (const [index, { id, prompt }] of all.entries()) {
    if (prompt.trim() === '') throw new Error(`The task ${id} has no text.`);
    const earlier = all.slice(0, index);
    if (earlier.some((other) => other.id.toLowerCase() === id.toLowerCase())) {
      throw new Error(`Two tasks have the id ${id}. Give each its own, held-out ones included.`);
    }
    const twin = index >= tasks.length && tasks.find((other) => wording(other.prompt) === wording(prompt));
    if (twin) throw new Error(`The held-out task ${id} is the same as ${twin.id}, which the tuner sees.`);
  }
  const scoring = agentsPerScoring(settings);
  if ((caps.trials ?? Infinity) < 2 * scoring) {
    throw new Error(
      `Scoring these tasks at the start and the end takes up to ${2 * scoring} agents, and the cap is ${caps.trials}. Raise it, or give fewer tasks.`,
    );
  }
}

/** What would make the tuned guide look better than it is. */
export function warnOfTasks(
  { tasks, heldOut, categories }: TuneSettings,
  components: readonly string[],
): string[] {
  const named = [...tasks, ...heldOut].flatMap(({ id, prompt }) => {
    const names = components.filter((name) => namesComponent(prompt, name));
    if (names.length === 0) return [];
    return `The task ${id} names ${names.join(', ')}. Describe the experience, so that the guide has to lead to the component.`;
  });
  const missed = categories.filter(
    (name) => !tasks.some(({ category }) => category.toLowerCase() === name.toLowerCase()),
  );
  return [
    ...named,
    ...(missed.length > 0 ? [`No tuned task is in these categories: ${missed.join(', ')}.`] : []),
    ...(heldOut.length === 0
      ? ['No task is held out, so nothing shows whether the guide helps beyond these tasks.']
      : []),
  ];
}
