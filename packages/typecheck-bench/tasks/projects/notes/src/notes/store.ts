import { HttpError } from '../http/errors.ts';
import type { Note } from './note.ts';

export interface NoteStore {
  list(): Note[];
  get(id: number): Note;
  add(note: Omit<Note, 'id'>): Note;
  remove(id: number): void;
}

export function createStore(initial: readonly Note[]): NoteStore {
  const notes = new Map(initial.map((note) => [note.id, note]));
  let lastId = Math.max(0, ...notes.keys());
  return {
    list: () => [...notes.values()],
    get(id) {
      const note = notes.get(id);
      if (!note) throw new HttpError(404, 'No such note.');
      return note;
    },
    add(fields) {
      lastId += 1;
      const note = { ...fields, id: lastId };
      notes.set(note.id, note);
      return note;
    },
    remove(id) {
      notes.delete(id);
    },
  };
}
