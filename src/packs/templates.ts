/** It is there to be inherited from, and no player holds one. */
export function isTemplate(id: string): boolean {
  return /(?<!\p{Lu})Template(?!\p{Ll})/u.test(id);
}
