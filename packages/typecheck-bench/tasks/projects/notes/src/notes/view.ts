import type { Directory } from '../users/directory.ts';
import type { Note } from './note.ts';

export interface NoteView {
  id: number;
  title: string;
  tags: string[];
  /** For display. */
  author: string;
}

export interface Viewing {
  directory: Directory;
  pinMark: string;
}

export function present(note: Note, viewing: Viewing): NoteView {
  return {
    id: note.id,
    title: note.pinned ? `${viewing.pinMark} ${note.title}` : note.title,
    tags: note.tags.toSorted(),
    author: viewing.directory.labelFor(note.createdBy),
  };
}
