import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test here measures speed, so the limit only has to catch a hang.
  test: { include: ["test/**/*.test.ts"], setupFiles: ["test/seeded.ts"], testTimeout: 180_000 },
});
