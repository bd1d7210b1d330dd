/** A share link: a run without its Worlds, packed into a URL's fragment. It never holds code. */
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strToU8 } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as c from "../codec.js";
import { digest } from "../digest.js";
import { parseJson } from "../json.js";
import { MAX_LINK_BYTES, MAX_LINK_LENGTH, MAX_LINK_TICKS, megabytes } from "../limits.js";
import { Entry } from "../message.js";
import { refuse, within, type Result } from "../problem.js";
import { entriesBetween, START } from "../recording/history.js";
import { checkFormat, HEADER_FIELDS } from "../recording/line-codecs.js";
import { totalTicks } from "../recording/parse.js";
import { SeatLabel } from "../seats.js";
import { textOf } from "../text.js";
import { grouped } from "../words.js";
import { LINK_PREFIX } from "./messages.js";
import type { Run } from "./run.js";

const Link = c.struct(
  { ...HEADER_FIELDS, messages: c.list(Entry), digest: c.string },
  { controllers: c.list(SeatLabel) },
);
export type Link = c.TypeOf<typeof Link>;

/** More messages than this never pack into a link, so there is no need to try. */
const HOPELESS = 200_000;

/** The fragment for a run, or null if the run is too long for a link. */
export const fragmentOf = ({ header, history }: Run): string | null => {
  const { head } = history;
  if (head.tick > MAX_LINK_TICKS || head.inputs > HOPELESS) return null;
  const messages = entriesBetween(history, START, head);
  const link: Link = { ...header, messages, digest: digest(head.world) };
  const bytes = strToU8(JSON.stringify(link));
  if (bytes.length > MAX_LINK_BYTES) return null;
  const fragment = LINK_PREFIX + toBase64url(deflateSync(bytes));
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
};

/** A link that is copied out of a sentence often brings a full stop or a bracket with it. */
const payloadOf = (fragment: string): string =>
  fragment.slice(LINK_PREFIX.length).split(/[^\w-]/)[0];

const unpack = (fragment: string): Result<string> => {
  if (fragment.length > MAX_LINK_LENGTH)
    return refuse(`longer than the limit of ${grouped(MAX_LINK_LENGTH)} characters`);
  const bytes = E.tryCatch(() => inflateSync(fromBase64url(payloadOf(fragment))), E.toError);
  if (E.isLeft(bytes) || bytes.right.length === 0)
    return refuse("it is damaged or cut short; copy the whole of it again");
  return bytes.right.length > MAX_LINK_BYTES
    ? refuse(`it unpacks past the limit of ${megabytes(MAX_LINK_BYTES)}`)
    : E.right(textOf(bytes.right));
};

export const parseFragment = (fragment: string): Result<Link> =>
  pipe(
    unpack(fragment),
    E.flatMap((text) => parseJson(text)),
    E.flatMap((value) => checkFormat(value, "link")),
    E.flatMap((value) => c.decode(Link, value)),
    E.tap((link) =>
      totalTicks(link.messages) > MAX_LINK_TICKS
        ? refuse(`its run is past the limit of ${grouped(MAX_LINK_TICKS)} ticks`)
        : E.right(link),
    ),
    within("This link"),
  );
