// The server in the challenge entry: `serve` alone, built with its libraries into one file beside index.html.
import { fileURLToPath } from "node:url";
import { runCli } from "./cli.ts";
import { serve } from "./serve.ts";

await runCli({ serve: serve(fileURLToPath(new URL(".", import.meta.url))) });
