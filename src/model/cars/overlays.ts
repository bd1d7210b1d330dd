/** What the course's Trail and Next buttons have switched on. It is never recorded. */
export interface Overlays {
  readonly trail: boolean;
  readonly next: boolean;
}

export interface Toggle {
  readonly type: "toggle";
  readonly overlay: keyof Overlays;
}
