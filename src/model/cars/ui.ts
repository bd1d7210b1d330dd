/** What the course's Trail and Next buttons have switched on. */
export interface Overlays {
  readonly trail: boolean;
  readonly next: boolean;
}

/** The state of the course's own buttons. It is never recorded. */
export interface Ui extends Overlays {
  /** How often Random has been pressed, which seeds its next deal. */
  readonly deals: number;
}

export type UiEvent =
  | { readonly type: "toggle"; readonly overlay: keyof Overlays }
  | { readonly type: "random" };
