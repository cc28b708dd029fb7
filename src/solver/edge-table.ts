const FIRST_CAPACITY = 4096;

/** The edges of a state graph as parallel arrays, which grow as they fill. */
export class EdgeTable {
  count = 0;
  target = new Int32Array(FIRST_CAPACITY);
  probability = new Float64Array(FIRST_CAPACITY);
  sign = new Int8Array(FIRST_CAPACITY);
  landing = new Int32Array(FIRST_CAPACITY);
  rounds = new Uint8Array(FIRST_CAPACITY);

  add(target: number, probability: number, sign: number, landing: number, rounds: number): void {
    const edge = this.count++;
    if (edge === this.target.length) this.grow();
    this.target[edge] = target;
    this.probability[edge] = probability;
    this.sign[edge] = sign;
    this.landing[edge] = landing;
    this.rounds[edge] = rounds;
  }

  private grow(): void {
    this.target = doubled(this.target, Int32Array);
    this.probability = doubled(this.probability, Float64Array);
    this.sign = doubled(this.sign, Int8Array);
    this.landing = doubled(this.landing, Int32Array);
    this.rounds = doubled(this.rounds, Uint8Array);
  }
}

type Column = Int8Array | Int32Array | Float64Array | Uint8Array;

function doubled<T extends Column>(values: T, Kind: new (length: number) => T): T {
  const larger = new Kind(values.length * 2);
  larger.set(values);
  return larger;
}
