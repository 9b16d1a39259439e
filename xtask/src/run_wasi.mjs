// Runs a WASI test program. It may read the folder above the checkout, where the vectors are.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { WASI } from "node:wasi";

const folder = resolve(fileURLToPath(import.meta.url), "../../../..");
const args = process.argv.slice(2);
const preopens = { [folder]: folder };
const wasi = new WASI({ version: "preview1", args, env: process.env, preopens, returnOnExit: true });
// An older C library for WASI lacks these. No thread can start, so none is ever joined.
const noThreads = () => {
  throw new Error("WASI has no threads");
};
const env = { pthread_join: noThreads, pthread_detach: noThreads };
const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), imports);
process.exitCode = wasi.start(instance);
