import type { Library } from './library.ts';

/** A library's types do not change while it is open, so each question is put to the compiler once. */
export function oncePerLibrary<Answer>(ask: (library: Library) => Answer): (library: Library) => Answer {
  const answers = new WeakMap<Library, Answer>();
  return (library) => {
    const answer = answers.get(library) ?? ask(library);
    answers.set(library, answer);
    return answer;
  };
}
