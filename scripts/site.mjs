/** All that is served: the site is these, at the top of the repository. */
export const SITE = ["index.html", "styles.css", "manifest.webmanifest", "sw.js", "assets"];
