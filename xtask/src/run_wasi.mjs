// Runs a WASI test program. It may read the folder above the checkout, where the vectors are.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { WASI } from "node:wasi";

const folder = resolve(fileURLToPath(import.meta.url), "../../../..");
const args = process.argv.slice(2);
const preopens = { [folder]: folder };
const wasi = new WASI({ version: "preview1", args, env: process.env, preopens, returnOnExit: true });
const imports = { wasi_snapshot_preview1: wasi.wasiImport };
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), imports);
process.exitCode = wasi.start(instance);
