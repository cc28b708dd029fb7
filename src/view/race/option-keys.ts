/** Every card's options go by these. Digits would be a trap where the options are numbers. */
export const OPTION_KEYS = [...'ABCDEF'];

/** An option's number stands in for its letter, unless another option reads as that number. */
export function isAmbiguousKey(
  options: readonly { readonly text: string }[],
  key: string,
): boolean {
  return /\d/.test(key) && options.some(({ text }, at) => text === key && at + 1 !== Number(key));
}
