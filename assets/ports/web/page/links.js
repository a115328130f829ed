// A maze in a link: `#maze=`, and then its file, deflated, in URL-safe base 64. A browser sends no
// fragment to the server.
import { bytesToText, textToBytes } from "./storage.js";

const START = "#maze=";

const through = (bytes, stream) => new Blob([bytes]).stream().pipeThrough(stream);

export async function linkTo(bytes) {
  const packed = await new Response(through(bytes, new CompressionStream("deflate"))).arrayBuffer();
  const code = btoa(bytesToText(new Uint8Array(packed)));
  return location.href.split("#")[0] + START +
    code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

// Gives null if there is no maze, and throws if it is damaged. It unpacks no more than `limit`.
export async function readLink(fragment, limit) {
  if (!fragment.startsWith(START)) return null;
  const code = fragment.slice(START.length).match(/^[\w-]*/)[0]; // less a sentence's full stop
  const packed = textToBytes(atob(code.replaceAll("-", "+").replaceAll("_", "/")));
  const parts = [];
  const PIECE = 1024; // each can grow a thousandfold
  let at = 0;
  const reader = new ReadableStream({
    pull: (sink) => at < packed.length ? sink.enqueue(packed.slice(at, at += PIECE)) : sink.close(),
  }).pipeThrough(new DecompressionStream("deflate")).getReader();
  for (let size = 0, part; size < limit && (part = (await reader.read()).value); size += part.length)
    parts.push(part);
  return new Uint8Array(await new Blob(parts).slice(0, limit).arrayBuffer());
}
