#!/usr/bin/env node
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../../package.json" with { type: "json" };
import { attachRelay } from "./relay.ts";
import { site } from "./site.ts";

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

async function serve(port: number, host: string): Promise<void> {
  const server = createServer(site(fileURLToPath(new URL("../dist", import.meta.url))));
  await attachRelay(server);
  const cannotListen = (error: NodeJS.ErrnoException): never =>
    fail(error.code === "EADDRINUSE" ? `port ${port} is in use. Choose another with --port.` : error.message);
  server.once("error", cannotListen);
  server.listen(port, host, () => {
    server.off("error", cannotListen);
    // The last resort, for a fault inside a library. Nothing here is stored, and ending would drop every live party.
    process.on("uncaughtException", (error) => console.error("quantum-sheet: carrying on after a fault.", error));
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
else await serve(Number(options.port), options.host);
