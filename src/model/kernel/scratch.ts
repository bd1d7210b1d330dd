/** The one way in which the kernel keeps working memory from a call to the next. */

interface Lender<Scratch> {
  /** Memory for at least this many bodies, which nobody else is using. */
  readonly borrow: (capacity: number) => Scratch;
  readonly giveBack: (scratch: Scratch) => void;
}

/**
 * A call gives its memory back only when it has finished. So the half-written memory of a call
 * that throws is dropped, and a call made from inside another gets memory of its own.
 */
export const lenderOf = <Scratch extends { readonly capacity: number }>(
  make: (capacity: number) => Scratch,
): Lender<Scratch> => {
  let spare: Scratch | null = null;
  return {
    borrow: (capacity) => {
      const scratch = spare !== null && spare.capacity >= capacity ? spare : make(capacity);
      spare = null;
      return scratch;
    },
    giveBack: (scratch) => {
      spare = scratch;
    },
  };
};
