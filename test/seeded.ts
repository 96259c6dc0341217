import fc from "fast-check";

// Property tests try the same cases on every run.
fc.configureGlobal({ seed: 20_260_101 });
