export const DEFAULT_LOCALE = 'en-US';

/** `de`, `de-DE` or `de_de`. */
export function isLocale(text: string): boolean {
  return /^[a-z]{2,4}([-_][a-z0-9]{2,8}){0,3}$/i.test(text);
}
