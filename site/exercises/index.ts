export { default as Lab } from '../labs/Lab.astro';
export { default as Example } from './Example.astro';
export { default as Manifest } from './Manifest.astro';
export { default as Quiz } from './Quiz.astro';
