/** Copies of the project and of its users' folders, and the programs that are run in them. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join, relative, resolve } from "node:path";
import sirv from "sirv";
import { onTestFinished } from "vitest";

export const TSC = resolve("node_modules/@typescript/native/bin/tsc");

/** What a program prints. It must succeed. */
export const output = (program, args, cwd, input = "", env = process.env) =>
  new Promise<string>((done, failed) => {
    const child = execFile(program, args, { cwd, env }, (error, stdout) =>
      error ? failed(new Error(`${error.message}\n${stdout}`)) : done(stdout),
    );
    child.stdin.on("error", () => undefined).end(input);
  });

export const node = (args, cwd, input = "") => output(process.execPath, args, cwd, input);

/** `npm test` and `npx vitest` both say where npm is, so it needs no shell. */
export const npm = (args, cwd, input = "") =>
  output(
    process.execPath,
    [process.env.npm_execpath, "--prefer-offline", "--no-audit", ...args],
    cwd,
    input,
    { ...process.env, NODE_EXTRA_CA_CERTS: process.env.CA_CERTS_FOR_NPM },
  );

/** Runs Node until it ends or says that it is serving. A server is stopped with the test. */
export const untilServing = async (args, cwd, input: string | Buffer = "") => {
  const child = spawn(process.execPath, args, { cwd });
  const closed = once(child, "close");
  const stop = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  onTestFinished(stop);
  child.stdin.on("error", () => undefined).end(input);
  const said = { stdout: "", stderr: "" };
  const serving = new Promise((found) => {
    for (const stream of ["stdout", "stderr"])
      child[stream].setEncoding("utf8").on("data", (chunk) => {
        said[stream] += chunk;
        const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(said[stream])?.[0];
        if (address) found({ address });
      });
  });
  const ending = await Promise.race([serving, closed.then(([status]) => ({ status }))]);
  return { ...said, ...(ending as object), stop };
};

export const writeFiles = (folder, files) => {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === "string" ? content : JSON.stringify(content),
    );
  }
};

/** Windows makes a junction without special rights, and other systems make a plain link. */
export const link = (target, path) => {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(resolve(target), path, "junction");
};

/** The project as a clone has it: nothing installed or built. */
export const copyProject = (to) =>
  cpSync(".", to, {
    recursive: true,
    filter: (path) => !/^(\.git|node_modules|dist|coverage|docs.api)$/.test(relative(".", path)),
  });

/** A plain static server with `folder` at a sub-path and nothing elsewhere. It gives the address. */
export const serveFolder = async (folder) => {
  const [base, files] = ["/some/where", sirv(folder, { dev: true })];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${base}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${base}/`;
};
