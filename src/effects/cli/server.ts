import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import open from "open";
import type { Observable } from "rxjs";
import sirv from "sirv";
import { decode } from "../../model/codec.js";
import { parseJson } from "../../model/json.js";
import { ServedRequest } from "../../model/controllers/served.js";
import { modulesIn, type Launch } from "../../model/launch.js";
import { scriptNameOf } from "../../model/modules/source.js";
import { refuse, type Result } from "../../model/problem.js";
import type { ServedControllers } from "../controllers/served-node.js";
import { systemProblem } from "./failure.js";
import { readAll } from "./files.js";
import { pathInPackage } from "./package-paths.js";

const HOST = "127.0.0.1";
/** A steady port keeps the page's saved runs, which the browser stores by address. */
const USUAL_PORT = 8425;

export interface Page {
  readonly launch: Launch;
  /** The bytes of the recording that `launch.recording` names, or the path of its file. */
  readonly recording?: Uint8Array | string;
  /** The path of the recording that `launch.ghost` names. */
  readonly ghost?: string;
  /** Later Launches, for a page that is watching. */
  readonly changes?: Observable<Launch>;
  /** Runs the controllers that the page cannot. */
  readonly controllers?: ServedControllers;
}

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** The app's files as they are on the disk at each request, since a rebuild may replace any of them. */
const appFiles = (): RequestListener => {
  // This file is bundled into dist/cli, beside dist/app.
  const send = sirv(pathInPackage("dist/app"), { etag: true, dev: true });
  return (request, response) => {
    // A file can also go between being found and being read, which sirv leaves to its caller.
    const giveUp = (): void => void response.destroy();
    response.once("pipe", (file) => file.once("error", giveUp));
    E.tryCatch(() => send(request, response), giveUp);
  };
};

const tagged = (launch: Launch) => ({ json: JSON.stringify(launch), tag: `"${randomUUID()}"` });

/** A page that is still fetching one version of a module must find it after the next save. */
const VERSIONS_KEPT = 8;

/** Another site's page may post a form here, but its browser would ask us before posting JSON. */
const answerTo = async (
  request: IncomingMessage,
  controllers: ServedControllers,
): Promise<Result<unknown>> => {
  if (request.method !== "POST" || request.headers["content-type"] !== "application/json")
    return refuse("expected a POST of JSON");
  const asked = pipe(
    await readAll("the request", request),
    E.flatMap((text) => parseJson(text)),
    E.flatMap((value) => decode(ServedRequest, value)),
  );
  return E.isLeft(asked) ? asked : controllers(asked.right);
};

const respond = (page: Page): RequestListener => {
  const app = appFiles();
  const recordings = new Map([
    ["/recording", page.recording],
    ["/ghost", page.ghost],
  ]);
  let launch = tagged(page.launch);
  // A module is served from memory as it was compiled, so no request can name a file of the user's.
  let modules = modulesIn(page.launch);
  page.changes?.subscribe((changed) => {
    launch = tagged(changed);
    modules = [...modulesIn(changed), ...modules].slice(0, VERSIONS_KEPT);
  });

  return (request, response) => {
    const head = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" });
    const recording = recordings.get(request.url ?? "");
    const module = modules.find((each) => request.url === `/${scriptNameOf(each)}`);
    // Another site can point a name of its own at this address; only our own names are answered.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) {
      head(403, "text/plain").end("Forbidden");
    } else if (request.url === "/launch.json") {
      response.setHeader("ETag", launch.tag);
      if (request.headers["if-none-match"] === launch.tag) head(304, "application/json").end();
      else head(200, "application/json").end(launch.json);
    } else if (module !== undefined) {
      response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
      head(200, "text/javascript; charset=utf-8").end(module.code);
    } else if (recording !== undefined) {
      const bytes = E.tryCatch(
        () => (typeof recording === "string" ? readFileSync(recording) : recording),
        systemProblem("the recording"),
      );
      if (E.isRight(bytes)) head(200, "application/octet-stream").end(bytes.right);
      else head(404, "text/plain").end(bytes.left.message);
    } else if (request.url === "/controllers" && page.controllers !== undefined) {
      void answerTo(request, page.controllers).then((answer) =>
        E.isRight(answer)
          ? head(200, "application/json").end(JSON.stringify(answer.right))
          : head(400, "text/plain").end(answer.left.message),
      );
    } else app(request, response);
  };
};

/** Serves the app on this machine alone until the process ends, and returns its address. */
export const servePage = async (page: Page, options: ServeOptions): Promise<Result<string>> => {
  const server = createServer();
  const listen = (port: number): Promise<Result<void>> =>
    new Promise((resolve) => {
      server.once("error", (error) => resolve(E.left(systemProblem(`port ${port}`)(error))));
      server.listen(port, HOST, () => resolve(E.right(undefined)));
    });

  let listening = await listen(options.port ?? USUAL_PORT);
  if (E.isLeft(listening) && options.port === undefined) listening = await listen(0);
  if (E.isLeft(listening)) return listening;

  // Only now, since watching for changes would keep a command alive that had no port.
  server.on("request", respond(page));
  const bound = server.address();
  const address = `http://${HOST}:${typeof bound === "object" ? bound?.port : bound}/`;
  process.once("SIGINT", () => process.exit(0));
  // Without a browser to open, the printed address is all that the user needs.
  if (options.open) open(address).catch(() => undefined);
  return E.right(address);
};
