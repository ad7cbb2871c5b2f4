// Typst in a worker, by way of typst.ts. pocket/press.py calls what `newTypst` returns.

import { Mishap } from "./mishap.js";

/** @import { PagesInfo, Rendering } from "../../../later/renderer.js" */
/** @import { Compiling } from "../../../later/web-compiler.js" */

/** The scripts are fetched only to be kept for offline use, and are then imported. */
export const PROGRAMS = ["deflated", "js"].flatMap((ending) =>
  ["web-compiler", "renderer"].map((name) => `later/${name}.${ending}`),
);

const MOST_MEMORY_BYTES = 150e6;
const FULL_DIAGNOSTICS = 3;
const SVG_BODY_AND_DEFINITIONS = 3;
const GLYPH = /<path id="([^"]+)" class="outline_glyph"[^>]*>/g;

/** @param {Response} deflated */
function compiled({ body }) {
  const stream = body?.pipeThrough(new DecompressionStream("deflate"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(stream, { headers }));
}

/**
 * Typst lists a font's characters as runs, by turns absent and present.
 * @param {number[]} runs @param {number} code
 */
function isAmong(runs, code) {
  let end = 0;
  for (const [index, run] of runs.entries()) {
    end += run;
    if (code < end) return index % 2 === 1;
  }
  return false;
}

/**
 * The renderer draws all pages as one long picture. This cuts out each, with the glyphs it uses.
 * @param {string} svg @param {PagesInfo} sizes
 */
function pagesOf(svg, sizes) {
  const [head, ...pages] = svg
    .slice(svg.indexOf(">") + 1, svg.lastIndexOf("</svg>"))
    .replace(/<foreignObject.*?<\/foreignObject>/gs, "")
    .split(/<g class="typst-page"[^>]*>/);
  return pages.map((page, index) => {
    const { width_pt: width, height_pt: height } = sizes.page(index);
    const used = new Set(Array.from(page.matchAll(/href="#([^"]+)"/g), ([, id]) => id));
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`,
      ` width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" fill="none">`,
      head.replace(GLYPH, (glyph, id) => (used.has(id) ? glyph : "")),
      `<rect width="100%" height="100%" fill="#fff"/><g>${page}</svg>`,
    ].join("");
  });
}

/**
 * Returns what makes a new Typst. One that `isWorn` should make way for another.
 * @param {Response[]} programs As `PROGRAMS` lists them.
 * @param {Map<string, Uint8Array>} templates @param {Uint8Array[]} fonts
 */
export async function loadTypst(programs, templates, fonts) {
  const [compilerScript, rendererScript] = await Promise.all([
    import("../../../later/web-compiler.js"),
    import("../../../later/renderer.js"),
  ]).catch(() => Promise.reject(new Mishap("script")));
  const modules = await Promise.all(programs.slice(0, 2).map(compiled));
  return () =>
    newTypst(compilerScript.default(), rendererScript.default(), modules, templates, fonts);
}

/**
 * @param {Compiling} compiling @param {Rendering} rendering @param {WebAssembly.Module[]} modules
 * @param {Map<string, Uint8Array>} templates @param {Uint8Array[]} fonts
 */
async function newTypst(compiling, rendering, modules, templates, fonts) {
  const instances = await Promise.all(
    [compiling, rendering].map(({ init }, index) => init({ module_or_path: modules[index] })),
  );
  const builder = new compiling.TypstCompilerBuilder();
  const inspector = new compiling.TypstFontResolverBuilder();
  /** @type {number[][]} */
  const coverages = [];
  for (const font of fonts) {
    await builder.add_raw_font(font);
    coverages.push(...inspector.get_font_info(font).info.map((face) => face.coverage));
  }
  const compiler = await builder.build();
  for (const [name, source] of templates) compiler.map_shadow(`/${name}`, source);
  const renderer = await new rendering.TypstRendererBuilder().build();

  /** @param {string} kit @param {"pdf" | "vector"} format */
  function compile(kit, format) {
    const made = compiler.compile("/main.typ", [["kit", kit]], format, FULL_DIAGNOSTICS);
    if (!made.result) throw new Error(JSON.stringify(made.diagnostics));
    return made.result;
  }

  return {
    isWorn: () => instances.some(({ memory }) => memory.buffer.byteLength > MOST_MEMORY_BYTES),
    /** @param {number} code */
    covers: (code) => coverages.some((runs) => isAmong(runs, code)),
    /** @param {string} kit */
    pdf: (kit) => compile(kit, "pdf"),
    /** @param {string} kit */
    pictures(kit) {
      const session = renderer.session_from_artifact(compile(kit, "vector"), "vector");
      try {
        return pagesOf(renderer.svg_data(session, SVG_BODY_AND_DEFINITIONS), session.pages_info);
      } finally {
        session.free();
      }
    },
  };
}
