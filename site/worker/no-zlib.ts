// Stands in for node:zlib in the browser, where the shell's gzip commands can only say so.
function unavailable(): never {
  throw new Error('compression is not simulated');
}

export const constants = {};
export { unavailable as gunzipSync, unavailable as gzipSync };
