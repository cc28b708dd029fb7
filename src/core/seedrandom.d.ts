// The package's entry point also loads six other generators and node:crypto.
declare module 'seedrandom/lib/alea' {
  export default function alea(seed: string): () => number;
}
