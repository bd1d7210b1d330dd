/** What has been typed in Settings. */

/** The seed sits in the form beside the scenario's fields, under a name that none of them has. */
export const SEED_FIELD = "#seed";

export interface Form {
  /** What has been typed, for the fields that have been touched. */
  readonly drafts: Readonly<Record<string, string>>;
  /** By field. One that belongs to no field is under "". */
  readonly errors: Readonly<Record<string, string>>;
}

export const UNTOUCHED: Form = { drafts: {}, errors: {} };
