import type { User } from '../users/user.ts';
import type { Note } from './note.ts';

export function mayWrite(user: User): boolean {
  return user.role !== 'guest';
}

export function mayRemove(user: User, note: Note): boolean {
  switch (user.role) {
    case 'guest':
      return false;
    case 'member':
      return note.createdBy === user.id;
    case 'admin':
      return true;
  }
}
