// Runs a WASI test program. It may read the folder above the checkout, where the vectors are.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { WASI } from "node:wasi";

// Node 20 can corrupt its heap when it collects garbage during a fast call into WASI.
setFlagsFromString("--no-turbo-fast-api-calls");

const folder = resolve(fileURLToPath(import.meta.url), "../../../../..");
const args = process.argv.slice(2);
const preopens = { [folder]: folder };
const wasi = new WASI({ version: "preview1", args, env: process.env, preopens, returnOnExit: true });
// An older C library for WASI lacks pthreads. As in a newer one, starting a thread is not supported.
const ENOTSUP = 58;
const pthread = (_, name) => {
  if (!name.startsWith("pthread_")) return undefined;
  return () => (name.startsWith("pthread_attr_") ? 0 : ENOTSUP);
};
const env = new Proxy({}, { get: pthread });
const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), imports);
process.exitCode = wasi.start(instance);
