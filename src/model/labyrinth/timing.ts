/** The time limits of the course's remote protocol. */

/** How long a client has to send its name. */
export const NAME_MS = 2000;
/** How long a sign-up period lasts. */
export const WAIT_MS = 20_000;
/** How long a player has to answer a call. */
export const CALL_MS = 4000;
/** How long `xclients` waits between starting one client and the next. */
export const CLIENT_GAP_MS = 3000;
