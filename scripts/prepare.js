// npm runs `prepare` when it packs this folder or installs it from git, and also after a plain `npm install` in it.
// Only the first two need the package built, and only for them does npm set this variable.
if (process.env.npm_package_resolved) {
  await import('./install.js');
  await import('./package/build.js');
}
