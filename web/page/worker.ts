// Answers questions off the page's thread, so that no search freezes it.

interface Exports {
  memory: WebAssembly.Memory;
  oddsmith_buffer(length: number): number;
  oddsmith_answer(): number;
}

let engine: Exports | undefined;

onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; question: string }>) => {
  const clock = { seconds: (): number => performance.now() / 1000 };
  engine ??= new WebAssembly.Instance(data.module, { clock }).exports as unknown as Exports;
  const { memory, oddsmith_buffer, oddsmith_answer } = engine;
  const buffer = (length: number): Uint8Array => {
    // Asking for the buffer may grow the memory, which replaces `memory.buffer`.
    const start = oddsmith_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  const question = new TextEncoder().encode(data.question);
  buffer(question.length).set(question);
  postMessage(JSON.parse(new TextDecoder().decode(buffer(oddsmith_answer()))));
};

export {};
