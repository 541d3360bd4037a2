import unhomoglyph from 'unhomoglyph';

const LONGEST = 16;
/** Marks can be piled on one letter without end. */
const MOST_CODE_UNITS = 64;
const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}\u2800]/gu;
/** Where an invisible character shapes what is seen: in an emoji, between Arabic letters, and after a vowel sign. */
const SHAPED =
  /\p{RGI_Emoji}|(?<=\p{sc=Arabic})[\u200c\u200d](?=\p{sc=Arabic})|(?<=[\p{M}--\p{sc=Inherited}])[\u200c\u200d]/gv;

/** A capital may look like another letter than its small form does, so a name has two looks. */
function looks(name: string): string[] {
  const seen = name.normalize('NFKD').replace(UNSEEN, '').replace(/\s+/g, ' ');
  return [seen, seen.toLowerCase()].map((form) => unhomoglyph(unhomoglyph(form).toLowerCase()));
}

/** What to tell someone who asks for this name, or undefined if they may have it. */
export function nameProblem(name: string, taken: string[]): string | undefined {
  if (name.length > MOST_CODE_UNITS || [...new Intl.Segmenter().segment(name)].length > LONGEST) {
    return `A name can have ${LONGEST} characters at most.`;
  }
  if (name.includes('§') || name.includes('\u001b')) return 'A name cannot have colour codes.';
  if (name.replace(SHAPED, '').search(UNSEEN) >= 0) return 'A name cannot have invisible characters.';
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return 'A name needs a letter or a digit.';
  const mine = looks(name);
  if (taken.flatMap(looks).some((look) => mine.includes(look))) return 'That name is in use. Pick another.';
  return undefined;
}
