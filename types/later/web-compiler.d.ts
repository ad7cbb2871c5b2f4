// What the pocket edition uses of typst.ts's compiler, as pocket/typesetter.py wraps it.

type Compiler = {
  map_shadow(path: string, content: Uint8Array): boolean;
  compile(
    main: string,
    inputs: [name: string, value: string][],
    format: "pdf" | "vector",
    diagnostics: number,
  ): { result?: Uint8Array; diagnostics?: object[] };
};

export type Compiling = {
  init(from: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  TypstFontResolverBuilder: new () => {
    get_font_info(font: Uint8Array): { info: { coverage: number[] }[] };
  };
  TypstCompilerBuilder: new () => {
    add_raw_font(font: Uint8Array): Promise<void>;
    build(): Promise<Compiler>;
  };
};

export default function fresh(): Compiling;
