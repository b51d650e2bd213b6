// node wasi-run.js PROGRAM [ARGUMENT...]: runs a WASI program that opens no files.
const {readFileSync} = require('node:fs');
const {WASI} = require('node:wasi');

const args = process.argv.slice(2);
const system = new WASI({version: 'preview1', args, returnOnExit: true});
const program = new WebAssembly.Module(readFileSync(args[0]));
process.exitCode = system.start(new WebAssembly.Instance(program, {wasi_snapshot_preview1: system.wasiImport}));
