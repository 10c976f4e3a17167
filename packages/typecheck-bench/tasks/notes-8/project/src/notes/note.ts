import { HttpError } from '../http/errors.ts';

export interface Note {
  id: number;
  /** The id of the user who wrote it. */
  createdBy: string;
  title: string;
  tags: string[];
  pinned: boolean;
}

/** The first line of the text is the title, and each further line is a tag. */
export function parseDraft(text: string): Pick<Note, 'title'> {
  const [title] = text.split('\n').map((line) => line.trim());
  if (!title) throw new HttpError(400, 'A note needs a title.');
  return { title };
}
