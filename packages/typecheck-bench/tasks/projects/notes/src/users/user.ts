/**
 * A guest only reads. A member writes notes and removes their own. A moderator is a member who also removes other
 * people's notes, unless they are pinned. An admin may do anything.
 */
export type Role = 'guest' | 'member' | 'moderator' | 'admin';

export interface User {
  id: string;
  fullName: string;
  nickname?: string;
  role: Role;
  token: string;
}
