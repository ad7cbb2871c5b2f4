// What the pocket edition uses of typst.ts's renderer, as pocket/typesetter.py wraps it.

export type PagesInfo = { page(index: number): { width_pt: number; height_pt: number } };
type Session = { pages_info: PagesInfo; free(): void };
type Renderer = {
  session_from_artifact(artifact: Uint8Array, format: "vector"): Session;
  svg_data(session: Session, parts: number): string;
};

export type Rendering = {
  init(from: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  TypstRendererBuilder: new () => { build(): Promise<Renderer> };
};

export default function fresh(): Rendering;
