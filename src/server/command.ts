#!/usr/bin/env node
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import compression from "@polka/compression";
import sirv from "sirv";
import { version } from "../../package.json" with { type: "json" };
import { attachRelay, RELAY_PATH } from "./relay.ts";

const USAGE = `Usage: quantum-sheet [--port N] [--host ADDRESS]

Serves the Quantum Sheet app, and a party relay on the same port.

  --port N         the port to listen on (default 4173; 0 takes any free one)
  --host ADDRESS   the address to listen on (default 127.0.0.1; 0.0.0.0 opens it to your network)
  --version        print the version
  --help           print this`;

function fail(message: string): never {
  console.error(`quantum-sheet: ${message}`);
  process.exit(1);
}

function readOptions(): { port: string; host: string; help?: boolean; version?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: "string", default: "4173" },
        host: { type: "string", default: "127.0.0.1" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean" },
      },
    }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

function serve(port: number, host: string): void {
  const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)), {
    // Looking files up on each request keeps a running server right after a rebuild.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  const compress = compression();
  const server = createServer((request, response) => {
    // The built file says that there is no relay, which is true of a static host.
    if (request.url?.split("?")[0] !== "/relay.json")
      return compress(request, response, () => files(request, response));
    response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-cache" });
    response.end(JSON.stringify({ relay: `.${RELAY_PATH}` }));
  });
  attachRelay(server);
  server.on("error", (error: NodeJS.ErrnoException) =>
    fail(error.code === "EADDRINUSE" ? `port ${port} is in use. Choose another with --port.` : error.message),
  );
  server.listen(port, host, () => {
    const address = server.address();
    const bound = typeof address === "object" && address ? address.port : port;
    console.log(`Quantum Sheet is at http://${host.includes(":") ? `[${host}]` : host}:${bound}/`);
  });
}

const options = readOptions();
if (options.help) console.log(USAGE);
else if (options.version) console.log(version);
else if (!/^\d+$/.test(options.port) || Number(options.port) > 65_535)
  fail(`--port takes 0 to 65535, not "${options.port}".`);
else if (options.host.trim() === "") fail("--host needs an address.");
else serve(Number(options.port), options.host);
